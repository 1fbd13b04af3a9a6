/**
 * The meaning of a rule for a library's class. The rules themselves are annotations, in the runtime
 * and in users' code, which {@code scan} reads.
 */
@NullMarked
package dev.midtick.processor.library;

import org.jspecify.annotations.NullMarked;
