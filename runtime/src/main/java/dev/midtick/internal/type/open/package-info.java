/**
 * Lists, reads and writes the fields of classes that have no generated code: woven ones through
 * {@code OpenFields}, and others through their class files and handles. It knows nothing of shapes.
 */
@NullMarked
package dev.midtick.internal.type.open;

import org.jspecify.annotations.NullMarked;
