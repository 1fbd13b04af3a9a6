/** Reads and writes directories and jars of class files. */
@NullMarked
package dev.midtick.weaver.files;

import org.jspecify.annotations.NullMarked;
