package stars;

import static stars.Components.BURST;
import static stars.Components.FALL;
import static stars.Components.PLACE;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IntervalSystem;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.midtick.GameRandom;
import stars.Components.Burst;
import stars.Components.Fall;
import stars.Components.Place;

/** The rules of the game. */
final class Systems {
  private Systems() {}

  static final class Spawning extends IntervalSystem {
    private final GameRandom random;

    Spawning(long seed) {
      super(0.2f);
      random = new GameRandom(seed);
    }

    @Override
    protected void updateInterval() {
      Fall fall = new Fall();
      fall.speed = random.nextFloat(90, 220);
      fall.spin = random.nextFloat(-180, 180);
      Place place = new Place(random.nextFloat(20, World.WIDTH - 20), World.HEIGHT + 20);
      getEngine().addEntity(new Entity().add(place).add(fall));
    }
  }

  static final class Falling extends IteratingSystem {
    private final Place basket;

    Falling(Place basket) {
      super(Family.all(Place.class, Fall.class).get());
      this.basket = basket;
    }

    @Override
    protected void processEntity(Entity star, float dt) {
      Place place = PLACE.get(star);
      place.position.y -= FALL.get(star).speed * dt;
      place.angle = (place.angle + FALL.get(star).spin * dt) % 360;
      if (Math.abs(place.position.x - basket.position.x) < World.BASKET_WIDTH / 2
          && Math.abs(place.position.y - basket.position.y) < 16) {
        star.remove(Fall.class);
        star.add(new Burst());
      } else if (place.position.y < -20) {
        getEngine().removeEntity(star);
      }
    }
  }

  static final class Bursting extends IteratingSystem {
    Bursting() {
      super(Family.all(Burst.class).get());
    }

    @Override
    protected void processEntity(Entity star, float dt) {
      BURST.get(star).age += dt;
      if (BURST.get(star).age >= Burst.SECONDS) {
        getEngine().removeEntity(star);
      }
    }
  }
}
