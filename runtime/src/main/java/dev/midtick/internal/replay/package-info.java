/**
 * Writes the input of a loop's ticks to a file, reads such files without trusting them, and feeds
 * them back to a loop. Uses the loop, input, time, snapshot and codec packages; only the public
 * classes use it. The format is in {@code docs/replays.md}.
 */
@NullMarked
package dev.midtick.internal.replay;

import org.jspecify.annotations.NullMarked;
