/**
 * The game states that are measured, each with the copy and lerp code that a careful programmer
 * would write by hand. Uses only the annotations.
 */
@NullMarked
package dev.midtick.benchmarks.state;

import org.jspecify.annotations.NullMarked;
