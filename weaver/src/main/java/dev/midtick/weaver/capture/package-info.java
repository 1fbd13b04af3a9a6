/**
 * Opens what a processor cannot see. A lambda becomes a class, as does the result of a JDK
 * combinator that would hide one. These, and anonymous and local classes, implement the runtime's
 * {@code OpenFields}. An index for each top-level class lets save files name them.
 */
@NullMarked
package dev.midtick.weaver.capture;

import org.jspecify.annotations.NullMarked;
