package dev.midtick.behaviour.loop;

import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

@GameState
final class Scene {
  final Body hero = new Body(0, 0);
  final List<Body> others = new ArrayList<>();
  final Random random = new Random(7);
  int score;
  double sum;

  Body add(float x, float speed) {
    Body body = new Body(x, speed);
    others.add(body);
    return body;
  }

  /** Moves the hero at 100 px/s, and the others at their own speeds. */
  void drift(Tick tick) {
    hero.x += 100 * tick.dt();
    for (int i = 0; i < others.size(); i++) {
      others.get(i).x += others.get(i).speed * tick.dt();
    }
  }
}
