package dev.midtick.sample.game;

import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.TickInput;

/** Advances a world by a tick of any length. */
public final class Rules implements Simulation<World> {
  /** Nothing moves as far as 9 units in this time, so nothing passes through anything else. */
  private static final float MAX_STEP = 0.01f;

  private final Controls controls;

  /** Creates rules that steer the player by this input. */
  public Rules(TickInput<Action> input) {
    controls = new Controls(input);
  }

  @Override
  public void tick(World world, Tick tick) {
    float from = 0;
    while (from < tick.dt()) {
      float to = Math.min(tick.dt(), from + MAX_STEP);
      controls.select(from, to, tick.dt());
      world.update(controls, to - from);
      from = to;
    }
  }
}
