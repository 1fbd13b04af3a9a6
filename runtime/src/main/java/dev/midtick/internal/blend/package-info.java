/**
 * Blending in place: reads the blended fields of a state into flat poses, mixes poses, and writes
 * them back. Uses the object table, and nothing of time or modes.
 */
@NullMarked
package dev.midtick.internal.blend;

import org.jspecify.annotations.NullMarked;
