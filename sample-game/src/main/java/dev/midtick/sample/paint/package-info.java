/** Draws with Java 2D, for the window and for image files alike. It changes no game state. */
@NullMarked
package dev.midtick.sample.paint;

import org.jspecify.annotations.NullMarked;
