/**
 * What a host and a guest decide in each frame: seats, pace, and desyncs. Drives the loop through
 * its {@code Rollback}.
 */
@NullMarked
package dev.midtick.net.internal.peer;

import org.jspecify.annotations.NullMarked;
