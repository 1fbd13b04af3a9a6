package dev.midtick.sample.game;

import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.util.ArrayList;
import java.util.List;

/** Advances a world by a tick of any length. */
public final class Rules implements Simulation<World> {
  private final List<TickInput<Action>> seats;
  private final Scenery scenery;

  /** Creates the rules, which steer each seat's ship by one of these inputs. */
  public Rules(List<TickInput<Action>> seats, Scenery scenery) {
    this.seats = seats;
    this.scenery = scenery;
  }

  @Override
  public void tick(World world, Tick tick) {
    Effects effects = new Effects(tick, scenery);
    List<Controls> controls = new ArrayList<>();
    for (TickInput<Action> input : seats) {
      world.setTaken(controls.size(), input.isConnected());
      controls.add(
          world.rules() == 1
              ? new HeldTimeControls(input, tick.dt())
              : new EventControls(input, tick.dt()));
    }
    while (controls.stream().anyMatch(Controls::hasStep)) {
      float end = tick.dt();
      for (Controls each : controls) {
        end = Math.min(end, each.beginStep());
      }
      for (Controls each : controls) {
        each.endStepAt(end);
      }
      world.update(controls, effects, controls.get(0).seconds());
    }
  }
}
