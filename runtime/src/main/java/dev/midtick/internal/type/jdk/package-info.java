/**
 * The adapters and rules for the JDK. Generated code creates the adapters; to support one more
 * class, add one to a file here.
 */
@NullMarked
package dev.midtick.internal.type.jdk;

import org.jspecify.annotations.NullMarked;
