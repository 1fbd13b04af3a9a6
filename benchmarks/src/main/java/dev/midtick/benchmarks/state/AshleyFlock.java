package dev.midtick.benchmarks.state;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;

/** The game of {@link PlainFlock}, with each bird an Ashley entity of two components. */
@GameState(includePackages = "com.badlogic.ashley")
public final class AshleyFlock {
  private final Engine engine = new Engine();

  static final class Position implements Component {
    @Interpolate float x;
    @Interpolate float y;
  }

  static final class Velocity implements Component {
    float x;
    float y;
  }

  private static final class Flight extends IteratingSystem {
    private static final ComponentMapper<Position> POSITION =
        ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITY =
        ComponentMapper.getFor(Velocity.class);

    Flight() {
      super(Family.all(Position.class, Velocity.class).get());
    }

    @Override
    protected void processEntity(Entity bird, float dt) {
      Position position = POSITION.get(bird);
      Velocity velocity = VELOCITY.get(bird);
      position.x += velocity.x * dt;
      position.y += velocity.y * dt;
    }
  }

  /** Creates this many birds. */
  public AshleyFlock(int size) {
    engine.addSystem(new Flight());
    for (int i = 0; i < size; i++) {
      Velocity velocity = new Velocity();
      velocity.x = 1 + i % 7;
      velocity.y = 1 + i % 11;
      engine.addEntity(new Entity().add(new Position()).add(velocity));
    }
  }

  /** Moves all birds. */
  public void update(float dt) {
    engine.update(dt);
  }
}
