/** The timed work: each contender on each shape of state, checked and then run under JMH. */
@NullMarked
package dev.midtick.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
