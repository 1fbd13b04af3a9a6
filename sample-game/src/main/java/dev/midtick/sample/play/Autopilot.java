package dev.midtick.sample.play;

import dev.midtick.TickInput;
import dev.midtick.sample.game.Action;

/** A scripted player, who flies right and back again and shoots whatever comes. */
final class Autopilot {
  /** The script repeats after this many seconds. */
  static final double PERIOD = 3;

  private Autopilot() {}

  /** Holds the keys for a moment of the script. They change between ticks, as a person's do. */
  static void steer(TickInput<Action> input, double time) {
    double phase = time % PERIOD;
    input.set(Action.RIGHT, phase >= 0.1 && phase < 1.2);
    input.set(Action.LEFT, phase >= 1.6 && phase < 2.7);
    input.press(Action.AUTO_FIRE);
  }
}
