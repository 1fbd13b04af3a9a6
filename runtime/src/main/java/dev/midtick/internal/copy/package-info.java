/**
 * Copies and blends between separate objects. Each source object is first given a twin, which
 * changes nothing in the target; then generated code copies flat lists of pairs. The pairs are kept
 * while both graphs keep their shape.
 */
@NullMarked
package dev.midtick.internal.copy;

import org.jspecify.annotations.NullMarked;
