/**
 * The object table: which objects a root reaches and how they are linked, kept from one capture to
 * the next so that only a reference that changed costs a lookup. Uses shapes.
 */
@NullMarked
package dev.midtick.internal.track;

import org.jspecify.annotations.NullMarked;
