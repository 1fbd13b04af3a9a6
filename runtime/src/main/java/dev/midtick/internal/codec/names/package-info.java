/**
 * What the names in a save file stand for: the state's classes, the JDK's values, shared objects
 * and constants. The writer and the reader both use it, on the game's thread.
 */
@NullMarked
package dev.midtick.internal.codec.names;

import org.jspecify.annotations.NullMarked;
