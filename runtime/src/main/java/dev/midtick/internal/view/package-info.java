/**
 * What each mode draws: one view a mode. A view changes the game's own objects for the draw code
 * and puts them back. Reads the clock and the input, and uses snapshots and poses; runs ticks only
 * through a {@code Predictor}.
 */
@NullMarked
package dev.midtick.internal.view;

import org.jspecify.annotations.NullMarked;
