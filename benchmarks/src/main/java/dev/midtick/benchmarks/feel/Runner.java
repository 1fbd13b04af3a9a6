package dev.midtick.benchmarks.feel;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;

/** The whole game: something that runs right while a key is down. */
@GameState
final class Runner {
  /** Pixels a second. */
  static final double SPEED = 300;

  @Interpolate double x;
}
