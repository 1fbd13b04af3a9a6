/**
 * Opens what a processor cannot see. A capturing lambda becomes a class, as does the result of a
 * JDK combinator that would hide one. These, and anonymous and local classes, implement the
 * runtime's {@code OpenFields}.
 */
@NullMarked
package dev.midtick.weaver.capture;

import org.jspecify.annotations.NullMarked;
