package dev.midtick.benchmarks.state;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.List;

/** Birds that fly straight on, in plain classes. */
@GameState
public final class PlainFlock {
  private final List<Bird> birds = new ArrayList<>();

  static final class Bird {
    @Interpolate float x;
    @Interpolate float y;
    float speedX;
    float speedY;
  }

  /** Creates this many birds. */
  public PlainFlock(int size) {
    for (int i = 0; i < size; i++) {
      Bird bird = new Bird();
      bird.speedX = 1 + i % 7;
      bird.speedY = 1 + i % 11;
      birds.add(bird);
    }
  }

  /** Moves all birds. */
  public void update(float dt) {
    for (int i = 0; i < birds.size(); i++) {
      Bird bird = birds.get(i);
      bird.x += bird.speedX * dt;
      bird.y += bird.speedY * dt;
    }
  }
}
