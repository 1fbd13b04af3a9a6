package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Simulation;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The doctor on libGDX's types, used as its tutorials use them. */
final class GdxGameTest {
  @GameState
  static final class Sky {
    final Array<Bird> birds = new Array<>();
    final Array<Rectangle> raindrops = new Array<>();
    final Vector2 cloudPosition = new Vector2();
    final ModelInstance balloon = new ModelInstance(new Model());
    final Kite kite = new Kite();
  }

  static final class Kite {
    @Interpolate final Matrix4 transform = new Matrix4();
  }

  static final class Bird {
    @Interpolate final Vector2 position = new Vector2();
    final Vector2 velocity = new Vector2(50, 0);
    final Rectangle bounds = new Rectangle(0, 0, 8, 8);
  }

  private static List<Finding> examine(Simulation<Sky> extra) {
    Sky start = new Sky();
    start.birds.add(new Bird(), new Bird());
    start.raindrops.add(new Rectangle(0, 480, 4, 4), new Rectangle(90, 400, 4, 4));
    Simulation<Sky> game =
        (sky, tick) -> {
          for (Bird bird : sky.birds) {
            bird.velocity.add(0, -12 * tick.dt());
            bird.position.mulAdd(bird.velocity, tick.dt());
            bird.bounds.setCenter(bird.position);
          }
          extra.tick(sky, tick);
        };
    return Doctor.examine(GameLoop.builder(new GdxGameTest_SkyOps(), start, game).build(), 20);
  }

  @Test
  void blendedPositionWithBoundsHasNoFinding() {
    assertThat(examine((sky, tick) -> {})).isEmpty();
  }

  @Test
  void unblendedVectorAndRectanglesAreFound() {
    assertOnly(
        examine((sky, tick) -> sky.cloudPosition.x += tick.dt()), "[NotBlended] cloudPosition");
    assertOnly(
        examine((sky, tick) -> sky.raindrops.forEach(drop -> drop.y -= 200 * tick.dt())),
        "[NotBlended] raindrops[0].y");
  }

  @Test
  void unblendedModelIsFoundByItsTransform() {
    assertOnly(
        examine((sky, tick) -> sky.balloon.transform.trn(0, 0, 60 * tick.dt())),
        "[NotBlended] balloon.transform",
        "by 1 ",
        "interpolate = ");
  }

  @Test
  void blendedTransformIsFoundOnlyWhenItLeaps() {
    Simulation<Sky> glide =
        (sky, tick) -> sky.kite.transform.trn(60 * tick.dt(), 0, 0).rotate(0, 1, 0, 45 * tick.dt());
    assertThat(examine(glide)).isEmpty();

    Simulation<Sky> respawn =
        (sky, tick) -> {
          glide.tick(sky, tick);
          sky.kite.transform.trn(0, tick.number() == 10 ? 300 : 0, 0);
        };
    assertOnly(examine(respawn), "[Teleport] kite.transform");
  }

  @Test
  @SuppressWarnings("UnsavedStatic") // The fault to be found.
  void unsavedGlobalGeneratorIsFound() {
    assertThat(Clinic.headings(examine((sky, tick) -> sky.cloudPosition.y = MathUtils.random())))
        .containsExactly("[Unrepeatable] cloudPosition.y", "[SurvivesUndo] MathUtils.random");
  }
}
