/**
 * Makes objects from a {@code StoredState}, which may come from a stranger or from another version
 * of the game. {@code Loader} has the order of the steps. An object is <em>lasting</em> if the
 * program had it before, in a static field; such an object is written only when a loop loads.
 */
@NullMarked
package dev.midtick.internal.codec.read;

import org.jspecify.annotations.NullMarked;
