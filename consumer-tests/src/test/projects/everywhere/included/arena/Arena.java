package arena;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import exchange.Exchange;
import java.io.IOException;

/** A game whose classes the runtime opens by their class files, and copies by reflection. */
@GameState(includePackages = "com.badlogic.ashley", bypassConstructors = true)
public final class Arena {
  static final class Fuse implements Component {
    private int left;

    Fuse(int left) {
      this.left = left;
    }
  }

  static final class Burning extends IteratingSystem {
    Burning() {
      super(Family.all(Fuse.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float dt) {
      if (--entity.getComponent(Fuse.class).left == 0) {
        getEngine().removeEntity(entity);
      }
    }
  }

  private final Engine engine = new Engine();
  private int ticks;
  private long score;

  private Arena(Burning burning) {
    engine.addSystem(burning);
  }

  private void tick(float dt) {
    // A save file could not hold this class, which is not woven, but a replay's checksums name it.
    if (++ticks == 50) {
      engine.addEntityListener(
          new EntityListener() {
            private int streak;

            @Override
            public void entityAdded(Entity entity) {}

            @Override
            public void entityRemoved(Entity entity) {
              score += streak++;
            }
          });
    }
    engine.addEntity(new Entity().add(new Fuse(3 + ticks % 5)));
    engine.update(dt);
  }

  public static void main(String[] names) throws IOException {
    ArenaOps ops = new ArenaOps();
    new Exchange<>(
            ops,
            SaveFormat.builder(ops).build(),
            new Arena(new Burning()),
            (arena, keys, dt) -> arena.tick(dt),
            arena -> arena.score + " " + arena.engine.getEntities().size())
        .run(names[0], names[1]);
  }
}
