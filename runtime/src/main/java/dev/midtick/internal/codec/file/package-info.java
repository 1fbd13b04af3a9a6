/**
 * A save file's bytes, and what they say as tables of names and numbers: a {@code StoredState}.
 * Nothing here knows the game's classes or runs its code, so any thread may do this work.
 */
@NullMarked
package dev.midtick.internal.codec.file;

import org.jspecify.annotations.NullMarked;
