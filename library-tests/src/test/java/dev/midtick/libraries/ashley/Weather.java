package dev.midtick.libraries.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.midtick.annotation.GameState;
import java.util.Random;

/**
 * A game that first uses each component and family when it comes up, or in a system's constants.
 */
@GameState(includePackages = "com.badlogic.ashley", bypassConstructors = true)
final class Weather {
  private final Engine engine = new Engine();
  private final Random random = new Random(5);
  private int ticks;

  static final class Rain implements Component {
    int drops;
  }

  static final class Snow implements Component {
    int flakes;
  }

  /** It comes up only after the save. */
  static final class Hail implements Component {}

  static final class Raining extends IteratingSystem {
    static final ComponentMapper<Rain> RAIN = ComponentMapper.getFor(Rain.class);

    Raining() {
      super(Family.all(Rain.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float dt) {
      if (++RAIN.get(entity).drops > 30) {
        getEngine().removeEntity(entity);
      }
    }
  }

  static final class Snowing extends IteratingSystem {
    static final ComponentMapper<Snow> SNOW = ComponentMapper.getFor(Snow.class);
    static final Family DRY = Family.all(Snow.class).exclude(Rain.class).get();

    Snowing() {
      super(DRY);
    }

    @Override
    protected void processEntity(Entity entity, float dt) {
      if (++SNOW.get(entity).flakes > 20) {
        entity.add(new Rain());
      }
    }
  }

  void tick(float dt) {
    // Snow is used first, but its system comes second, and so is loaded second.
    if (++ticks == 1) {
      engine.addEntity(new Entity().add(new Snow()));
    } else if (ticks == 5) {
      engine.addSystem(new Raining());
    } else if (ticks == 9) {
      engine.addSystem(new Snowing());
    } else if (ticks > 9 && random.nextBoolean()) {
      Entity cloud = new Entity().add(random.nextBoolean() ? new Snow() : new Rain());
      engine.addEntity(ticks > 100 && random.nextBoolean() ? cloud.add(new Hail()) : cloud);
    }
    engine.update(dt);
  }

  String describe() {
    StringBuilder text = new StringBuilder();
    for (Entity cloud : engine.getEntities()) {
      text.append(Raining.RAIN.has(cloud) ? " rain " + Raining.RAIN.get(cloud).drops : "");
      text.append(Snowing.SNOW.has(cloud) ? " snow " + Snowing.SNOW.get(cloud).flakes : "");
      text.append(cloud.getComponent(Hail.class) != null ? " hail;" : ";");
    }
    return text
        + " dry "
        + engine.getEntitiesFor(Snowing.DRY).size()
        + (engine.getSystem(Snowing.class).getFamily().equals(Snowing.DRY) ? "" : " with a copy")
        + " hail "
        + engine.getEntitiesFor(Family.all(Hail.class).get()).size();
  }
}
