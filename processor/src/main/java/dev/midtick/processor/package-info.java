/**
 * The annotation processor. Data flows one way: {@code scan} turns elements into the {@code model},
 * {@code check} finds what is wrong with it, and {@code emit} writes code. This package only
 * connects them to the compiler's rounds.
 */
@NullMarked
package dev.midtick.processor;

import org.jspecify.annotations.NullMarked;
