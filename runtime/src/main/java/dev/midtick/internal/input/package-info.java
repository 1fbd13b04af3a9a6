/**
 * Carries input from any thread to the ticks: a port takes events, a player adds them up over game
 * time, and a frame is what one tick reads. Uses only the JDK.
 */
@NullMarked
package dev.midtick.internal.input;

import org.jspecify.annotations.NullMarked;
