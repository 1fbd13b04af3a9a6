package dev.midtick.libraries.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.signals.Signal;
import com.badlogic.ashley.systems.IntervalSystem;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.ashley.systems.SortedIteratingSystem;
import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Pool;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.libraries.Events;
import dev.midtick.libraries.Game;
import java.util.Comparator;
import java.util.Random;

/** Pooled sparks that catch fire, cool and die. */
@GameState(includePackages = "com.badlogic.ashley", bypassConstructors = true)
final class AshleyGame implements Game {
  private static final ComponentMapper<Position> POSITION = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Life> LIFE = ComponentMapper.getFor(Life.class);
  private static final ComponentMapper<Fire> FIRE = ComponentMapper.getFor(Fire.class);

  private final Engine engine = new PooledEngine(4, 30, 4, 30);
  private final Random random = new Random(7);
  private final Events events = new Events(4);
  private final Signal<Entity> died = new Signal<>();
  private final ImmutableArray<Entity> visible;
  private int spawned;

  public static final class Position implements Component, Pool.Poolable {
    @Interpolate final Vector2 at = new Vector2();
    final Vector2 velocity = new Vector2();
    int id;

    @Override
    public void reset() {
      at.setZero();
    }
  }

  public static final class Life implements Component {
    float left;
  }

  public static final class Fire implements Component {
    float heat;
  }

  AshleyGame() {
    visible = engine.getEntitiesFor(Family.all(Position.class).get());
    engine.addSystem(new Spawner());
    engine.addSystem(new Ageing());
    engine.addSystem(
        new IteratingSystem(Family.all(Position.class).get()) {
          @Override
          protected void processEntity(Entity entity, float dt) {
            POSITION.get(entity).at.mulAdd(POSITION.get(entity).velocity, dt);
          }
        });
    engine.addEntityListener(Family.all(Fire.class).get(), new FireWatch());
    engine.addEntityListener(
        new EntityListener() {
          private int present;

          @Override
          public void entityAdded(Entity entity) {
            events.add(0, ++present);
          }

          @Override
          public void entityRemoved(Entity entity) {
            present--;
          }
        });
    died.add((signal, entity) -> events.add(1, POSITION.get(entity).id));
    engine.addEntity(newEntity(SPEED, 0));
  }

  private Entity newEntity(float speedX, float speedY) {
    Position position = engine.createComponent(Position.class);
    position.id = spawned++;
    position.velocity.set(speedX, speedY);
    return engine.createEntity().add(position);
  }

  private final class Spawner extends IntervalSystem {
    Spawner() {
      super(0.13f);
    }

    @Override
    protected void updateInterval() {
      Life life = engine.createComponent(Life.class);
      life.left = 1 + 4 * random.nextFloat();
      engine.addEntity(newEntity(random.nextFloat(), random.nextFloat()).add(life));
    }
  }

  private final class Ageing extends SortedIteratingSystem {
    Ageing() {
      super(
          Family.all(Life.class, Position.class).get(),
          Comparator.comparing(entity -> POSITION.get(entity).velocity.x));
    }

    @Override
    protected void processEntity(Entity entity, float dt) {
      Fire fire = FIRE.get(entity);
      LIFE.get(entity).left -= dt;
      if (LIFE.get(entity).left <= 0) {
        died.dispatch(entity);
        engine.removeEntity(entity);
      } else if (fire == null && random.nextFloat() < dt) {
        entity.add(engine.createComponent(Fire.class));
        FIRE.get(entity).heat = random.nextFloat();
      } else if (fire != null && (fire.heat -= dt) < 0) {
        entity.remove(Fire.class);
      }
    }
  }

  private final class FireWatch implements EntityListener {
    @Override
    public void entityAdded(Entity entity) {
      events.add(2, POSITION.get(entity).id);
    }

    @Override
    public void entityRemoved(Entity entity) {
      events.add(3, POSITION.get(entity).id);
    }
  }

  @Override
  public void update(float dt) {
    engine.update(dt);
  }

  @Override
  public float draw() {
    float x = Float.NaN;
    for (Entity entity : visible) {
      for (Component component : entity.getComponents()) {
        if (component instanceof Position position && position.id == 0) {
          x = position.at.x;
        }
      }
    }
    return x;
  }

  @Override
  public String describe() {
    StringBuilder text = new StringBuilder().append(events);
    for (Entity entity : engine.getEntities()) {
      Position position = POSITION.get(entity);
      text.append('\n').append(position.id).append(position.at).append(position.velocity);
      text.append(LIFE.has(entity) ? " life " + LIFE.get(entity).left : "");
      text.append(FIRE.has(entity) ? " fire " + FIRE.get(entity).heat : "");
    }
    for (Entity entity : engine.getEntitiesFor(Family.all(Fire.class).get())) {
      text.append("\nburning ").append(POSITION.get(entity).id);
    }
    return text.toString();
  }

  @Override
  public int fewestEvents() {
    return events.fewest();
  }
}
