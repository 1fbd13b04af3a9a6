/**
 * The game: its state and its rules. It uses Midtick and {@code java.base} only, and has no code
 * that draws, copies or blends. Trigonometry goes through {@code StrictMath}, so a game comes out
 * the same on every JVM.
 */
@NullMarked
package dev.midtick.sample.game;

import org.jspecify.annotations.NullMarked;
