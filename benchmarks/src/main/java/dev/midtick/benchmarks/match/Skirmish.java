package dev.midtick.benchmarks.match;

import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.benchmarks.state.Swarm;
import java.util.List;

/** A swarm in which everything moves in every tick, and a ship for each seat. */
@GameState
final class Skirmish {
  final Swarm swarm;
  @Interpolate final float[] places = new float[16];

  /** The keys of a player. */
  enum Key {
    UP,
    DOWN,
    LEFT,
    RIGHT
  }

  Skirmish() {
    this(0);
  }

  Skirmish(int entities) {
    swarm = new Swarm(entities);
  }

  void tick(List<TickInput<Key>> seats, float dt) {
    swarm.move(dt, all -> true, all -> true);
    for (int seat = 0; seat < seats.size(); seat++) {
      TickInput<Key> keys = seats.get(seat);
      places[2 * seat] += 300 * (keys.heldSeconds(Key.RIGHT) - keys.heldSeconds(Key.LEFT));
      places[2 * seat + 1] += 300 * (keys.heldSeconds(Key.DOWN) - keys.heldSeconds(Key.UP));
    }
  }
}
