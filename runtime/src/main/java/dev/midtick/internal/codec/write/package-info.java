/**
 * Turns a snapshot into the body of a save file. {@code CapturedState} does on the game's thread
 * all that touches the game, and leaves the rest to any thread.
 */
@NullMarked
package dev.midtick.internal.codec.write;

import org.jspecify.annotations.NullMarked;
