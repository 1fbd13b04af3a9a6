/**
 * The base classes of the generated {@code Ops} classes. They implement the public interfaces with
 * the other internal packages, and so stand above both.
 */
@NullMarked
package dev.midtick.internal.ops;

import org.jspecify.annotations.NullMarked;
