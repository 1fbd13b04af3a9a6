package dev.midtick.benchmarks.feel;

import dev.midtick.Mode;

/**
 * One way to run the game.
 *
 * @param displayRate frames a second
 * @param byHeldSeconds whether it moves by {@code heldSeconds}, or by {@code dt} while {@code
 *     isDown}
 */
record Setup(Mode mode, int tickRate, int displayRate, boolean byHeldSeconds) {
  /** Returns the pixels that perfect motion covers in a frame. */
  double normalStep() {
    return Runner.SPEED / displayRate;
  }
}
