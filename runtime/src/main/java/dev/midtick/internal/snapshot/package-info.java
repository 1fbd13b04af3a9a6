/**
 * Snapshots: the values of a graph's objects in pages that snapshots share, the way to put them
 * back, and the {@code StateView} through which others read them. Uses the object table.
 */
@NullMarked
package dev.midtick.internal.snapshot;

import org.jspecify.annotations.NullMarked;
