package stars;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.math.MathUtils;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import stars.Components.Burst;
import stars.Components.Fall;
import stars.Components.Place;

/** All of the game's state. Midtick generates {@code WorldOps} from it. */
@GameState(includePackages = "com.badlogic.ashley")
class World {
  static final float WIDTH = 640;
  static final float HEIGHT = 480;
  static final float BASKET_WIDTH = 110;
  static final float BASKET_SPEED = 400;

  final Place basket = new Place(WIDTH / 2, 50);

  // Draw code must not be the first to ask for a family: that changes the engine, and is undone.
  final ImmutableArray<Entity> falling;
  final ImmutableArray<Entity> bursting;
  int score;

  private final Engine engine = new Engine();

  World(long seed) {
    falling = engine.getEntitiesFor(Family.all(Fall.class).get());
    bursting = engine.getEntitiesFor(Family.all(Burst.class).get());
    engine.addSystem(new Systems.Spawning(seed));
    engine.addSystem(new Systems.Falling(basket));
    engine.addSystem(new Systems.Bursting());
    engine.addEntityListener(
        Family.all(Burst.class).get(),
        new EntityListener() {
          @Override
          public void entityAdded(Entity star) {
            score++;
          }

          @Override
          public void entityRemoved(Entity star) {}
        });
  }

  void update(TickInput<Action> input, float dt) {
    float held = input.heldSeconds(Action.RIGHT) - input.heldSeconds(Action.LEFT);
    basket.position.x = MathUtils.clamp(basket.position.x + BASKET_SPEED * held, 0, WIDTH);
    engine.update(dt);
  }
}
