/** The command that runs the benchmarks and writes their table and charts. */
@NullMarked
package dev.midtick.benchmarks;

import org.jspecify.annotations.NullMarked;
