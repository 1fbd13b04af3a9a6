/** Calls that are timed against each other, taking turns in one JVM. */
@NullMarked
package dev.midtick.benchmarks.ratio;

import org.jspecify.annotations.NullMarked;
