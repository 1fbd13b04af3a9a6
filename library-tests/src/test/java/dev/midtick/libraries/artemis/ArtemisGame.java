package dev.midtick.libraries.artemis;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.All;
import com.artemis.managers.GroupManager;
import com.artemis.managers.TagManager;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.midtick.adapter.LibraryRules;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.libraries.Events;
import dev.midtick.libraries.Game;
import java.util.Random;

/** Tagged and grouped sparks that catch fire, cool and die. */
@GameState(includePackages = "com.artemis", bypassConstructors = true)
@LibraryRules(type = "com.artemis.managers.TagManager", anyOrder = "tagsByEntity")
final class ArtemisGame implements Game {
  private final Events events = new Events(4);
  private final World world;
  private final EntitySubscription visible;
  private final EntitySubscription burning;

  public static final class Position extends Component {
    @Interpolate float x;
    @Interpolate float y;
    float speedX;
    float speedY;
  }

  public static final class Life extends Component {
    float left;
  }

  public static final class Fire extends PooledComponent {
    float heat;

    @Override
    protected void reset() {
      heat = 0;
    }
  }

  ArtemisGame() {
    Random random = new Random(7);
    world =
        new World(
            new WorldConfigurationBuilder()
                .with(new TagManager(), new GroupManager())
                .with(new Spawner(random), new Ageing(random, events), new Movement())
                .build());
    visible = world.getAspectSubscriptionManager().get(Aspect.all().exclude(Life.class));
    burning = world.getAspectSubscriptionManager().get(Aspect.all(Fire.class));
    burning.addSubscriptionListener(
        new EntitySubscription.SubscriptionListener() {
          @Override
          public void inserted(IntBag entities) {
            events.add(2, entities.get(0));
          }

          @Override
          public void removed(IntBag entities) {
            events.add(3, entities.get(0));
          }
        });
    world.edit(world.create()).create(Position.class).speedX = SPEED;
  }

  static final class Spawner extends BaseSystem {
    private final Random random;
    private TagManager tags;
    private GroupManager groups;
    private float wait;
    private int spawned;

    Spawner(Random random) {
      this.random = random;
    }

    @Override
    protected void processSystem() {
      wait -= world.delta;
      if (wait <= 0) {
        wait += 0.13f;
        int entity = world.create();
        world.edit(entity).create(Position.class).speedY = random.nextFloat();
        world.edit(entity).create(Life.class).left = 1 + 6 * random.nextFloat();
        tags.register("spark " + spawned, entity);
        groups.add(world.getEntity(entity), "team " + spawned++ % 20);
      }
    }
  }

  @All(Life.class)
  static final class Ageing extends IteratingSystem {
    private final Random random;
    private final Events events;
    private ComponentMapper<Life> lives;
    private ComponentMapper<Fire> fires;

    Ageing(Random random, Events events) {
      this.random = random;
      this.events = events;
    }

    @Override
    protected void inserted(int entity) {
      events.add(0, entity);
    }

    @Override
    protected void removed(int entity) {
      events.add(1, entity);
    }

    @Override
    protected void process(int entity) {
      lives.get(entity).left -= world.delta;
      if (lives.get(entity).left <= 0) {
        world.delete(entity);
      } else if (!fires.has(entity) && random.nextFloat() < world.delta) {
        fires.create(entity).heat = random.nextFloat();
      } else if (fires.has(entity) && (fires.get(entity).heat -= world.delta) < 0) {
        fires.remove(entity);
      }
    }
  }

  @All(Position.class)
  static final class Movement extends IteratingSystem {
    private ComponentMapper<Position> positions;

    @Override
    protected void process(int entity) {
      Position position = positions.get(entity);
      position.x += position.speedX * world.delta;
      position.y += position.speedY * world.delta;
    }
  }

  @Override
  public void update(float dt) {
    world.setDelta(dt);
    world.process();
  }

  /** A subscription fills its list only when it is asked for it. */
  @Override
  public float draw() {
    IntBag heroes = visible.getEntities();
    return heroes.isEmpty() || burning.getEntities().contains(heroes.get(0))
        ? Float.NaN
        : world.getMapper(Position.class).get(heroes.get(0)).x;
  }

  @Override
  public String describe() {
    StringBuilder text = new StringBuilder().append(events).append(burning.getEntities());
    IntBag all = world.getSystem(Ageing.class).getEntityIds();
    for (int i = 0; i < all.size(); i++) {
      int entity = all.get(i);
      Fire fire = world.getMapper(Fire.class).get(entity);
      text.append('\n').append(world.getSystem(TagManager.class).getTag(entity));
      text.append(world.getSystem(GroupManager.class).getGroups(world.getEntity(entity)));
      text.append(' ').append(world.getMapper(Position.class).get(entity).y);
      text.append(' ').append(world.getMapper(Life.class).get(entity).left);
      text.append(fire == null ? "" : " fire " + fire.heat);
    }
    return text.toString();
  }

  @Override
  public int fewestEvents() {
    return events.fewest();
  }
}
