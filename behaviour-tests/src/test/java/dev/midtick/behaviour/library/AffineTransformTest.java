package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import org.junit.jupiter.api.Test;

class AffineTransformTest {
  @GameState
  static class World {
    @Interpolate final AffineTransform view = new AffineTransform();
  }

  private final StateOps<World> ops = new AffineTransformTest_WorldOps();
  private final World world = new World();

  @Test
  void itsNumbersAreStateAndItsKindFollowsThem() {
    Checks.changeIsState(ops, world, w -> w.view.setToShear(2, 3), "view.m01", "view.m10");
    Checks.changeIsState(ops, world, w -> w.view.setToScale(2, 3), "view.m00", "view.m11");
    Checks.changeIsState(ops, world, w -> w.view.setToTranslation(2, 3), "view.m02", "view.m12");
    assertThat(world.view.isIdentity()).isTrue();
  }

  @Test
  void aBlendedOneMovesPoints() {
    world.view.setToTranslation(8, 0);
    double drawn =
        Checks.halfway(
            ops,
            world,
            w -> w.view.setToIdentity(),
            w -> w.view.transform(new Point2D.Double(), null).getX());
    assertThat(drawn).isEqualTo(4.0);
  }
}
