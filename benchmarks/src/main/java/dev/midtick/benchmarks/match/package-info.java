/** Plays matches on the simulated network, and measures them through the public API. */
@NullMarked
package dev.midtick.benchmarks.match;

import org.jspecify.annotations.NullMarked;
