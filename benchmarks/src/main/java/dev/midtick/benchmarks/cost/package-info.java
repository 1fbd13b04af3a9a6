/** The costs that JMH does not time: allocation, memory and compilation. */
@NullMarked
package dev.midtick.benchmarks.cost;

import org.jspecify.annotations.NullMarked;
