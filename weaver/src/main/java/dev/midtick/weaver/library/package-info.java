/** Reads a library's class files for the processor, which sees its fields but not its code. */
@NullMarked
package dev.midtick.weaver.library;

import org.jspecify.annotations.NullMarked;
