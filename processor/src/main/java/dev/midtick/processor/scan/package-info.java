/**
 * Turns the compiler's elements into the model. It uses only {@code javax.lang.model}, so it works
 * under any compiler, and it sorts all it finds, so the output does not depend on the compiler.
 */
@NullMarked
package dev.midtick.processor.scan;

import org.jspecify.annotations.NullMarked;
