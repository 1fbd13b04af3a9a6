package dev.midtick.sample.game;

import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.TickInput;

/** Advances a world by a tick of any length. */
public final class Rules implements Simulation<World> {
  private final TickInput<Action> input;
  private final Scenery scenery;

  /** Creates the rules, which steer the player by this input. */
  public Rules(TickInput<Action> input, Scenery scenery) {
    this.input = input;
    this.scenery = scenery;
  }

  @Override
  public void tick(World world, Tick tick) {
    Effects effects = new Effects(tick, scenery);
    Controls controls =
        world.rules() == 1
            ? new HeldTimeControls(input, tick.dt())
            : new EventControls(input, tick.dt());
    while (controls.nextStep()) {
      world.update(controls, effects, controls.seconds());
    }
  }
}
