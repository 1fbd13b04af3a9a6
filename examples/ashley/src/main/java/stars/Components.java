package stars;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.gdx.math.Vector2;
import dev.midtick.annotation.Interpolate;

/** The components, and their mappers. */
final class Components {
  static final ComponentMapper<Place> PLACE = ComponentMapper.getFor(Place.class);
  static final ComponentMapper<Fall> FALL = ComponentMapper.getFor(Fall.class);
  static final ComponentMapper<Burst> BURST = ComponentMapper.getFor(Burst.class);

  private Components() {}

  static final class Place implements Component {
    @Interpolate final Vector2 position = new Vector2();

    @Interpolate(Interpolate.As.DEGREES)
    float angle;

    Place(float x, float y) {
      position.set(x, y);
    }
  }

  /** A star that is on its way down. */
  static final class Fall implements Component {
    float speed;
    float spin;
  }

  /** A star that was caught. */
  static final class Burst implements Component {
    static final float SECONDS = 0.5f;

    @Interpolate float age;
  }
}
