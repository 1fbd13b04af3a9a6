/**
 * Works out what each method of a build reads, writes, stores and calls. It judges nothing, and
 * uses only {@code model}.
 */
@NullMarked
package dev.midtick.weaver.flow;

import org.jspecify.annotations.NullMarked;
