/** Snapshots: the values of a graph's objects in flat buffers, and the way to put them back. */
@NullMarked
package dev.midtick.internal.snapshot;

import org.jspecify.annotations.NullMarked;
