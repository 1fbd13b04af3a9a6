/**
 * Immutable records that say what to generate. They hold elements only to tell the compiler where a
 * message or a file comes from.
 */
@NullMarked
package dev.midtick.processor.model;

import org.jspecify.annotations.NullMarked;
