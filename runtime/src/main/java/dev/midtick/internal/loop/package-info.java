/**
 * Runs the ticks and owns the order of a frame. Drives the time, input and view packages; only the
 * public classes, replays and the doctor use it.
 */
@NullMarked
package dev.midtick.internal.loop;

import org.jspecify.annotations.NullMarked;
