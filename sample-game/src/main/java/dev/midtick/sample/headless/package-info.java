/** Plays a scripted game in every mode on a simulated clock, and writes pictures of it. */
@NullMarked
package dev.midtick.sample.headless;

import org.jspecify.annotations.NullMarked;
