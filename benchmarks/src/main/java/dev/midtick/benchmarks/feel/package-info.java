/**
 * Measures what a player sees in each mode: delay, lag, unevenness, jumps and late sounds. It
 * drives the real loop through its public API on a simulated clock, so the figures are the same on
 * any machine.
 */
@NullMarked
package dev.midtick.benchmarks.feel;

import org.jspecify.annotations.NullMarked;
