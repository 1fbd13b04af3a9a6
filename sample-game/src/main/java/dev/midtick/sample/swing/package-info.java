/** The window: turns Swing's events into input, and hands a {@code Graphics2D} to the painters. */
@NullMarked
package dev.midtick.sample.swing;

import org.jspecify.annotations.NullMarked;
