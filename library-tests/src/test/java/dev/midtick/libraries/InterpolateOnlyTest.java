package dev.midtick.libraries;

import static com.google.common.truth.Truth.assertThat;

import com.artemis.World;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.midtick.GameLoop;
import dev.midtick.LerpOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import org.junit.jupiter.api.Test;

/** These roots name no package, and only the libraries hold their components. */
class InterpolateOnlyTest {
  public static final class Place extends com.artemis.Component
      implements com.badlogic.ashley.core.Component {
    @Interpolate float x;
  }

  @GameState(interpolateOnly = true)
  static final class OnAshley {
    final Engine engine = new Engine();
  }

  @GameState(interpolateOnly = true)
  static final class OnArtemis {
    final World world = new World();
  }

  private static <T> void assertBlends(LerpOps<T> ops, T game, Place place) {
    GameLoop<T> loop =
        GameLoop.builder(ops, game, (state, tick) -> place.x += 8).tickRate(10).build();
    loop.update(0.225);
    float[] drawn = new float[1];

    loop.render(state -> drawn[0] = place.x);

    assertThat(drawn[0]).isEqualTo(10);
    assertThat(place.x).isEqualTo(16);
  }

  @Test
  void ashleyComponentIsBlended() {
    OnAshley game = new OnAshley();
    Place place = new Place();
    game.engine.addEntity(new Entity().add(place));

    assertBlends(new InterpolateOnlyTest_OnAshleyOps(), game, place);
  }

  @Test
  void artemisComponentIsBlended() {
    OnArtemis game = new OnArtemis();
    Place place = game.world.edit(game.world.create()).create(Place.class);

    assertBlends(new InterpolateOnlyTest_OnArtemisOps(), game, place);
  }
}
