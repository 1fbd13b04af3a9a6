/** Runs the weaver at the end of a javac compilation. */
@NullMarked
package dev.midtick.weaver.javac;

import org.jspecify.annotations.NullMarked;
