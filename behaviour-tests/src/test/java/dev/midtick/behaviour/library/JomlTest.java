package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.AxisAngle4f;
import org.joml.FrustumIntersection;
import org.joml.Matrix2f;
import org.joml.Matrix3d;
import org.joml.Matrix3x2f;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector2i;
import org.joml.Vector3L;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

class JomlTest {
  @GameState
  static class World {
    @Interpolate final Vector3f position = new Vector3f();
    @Interpolate final Vector2i cell = new Vector2i();
    @Interpolate final Vector3L sector = new Vector3L();
    @Interpolate final Vector4d far = new Vector4d();
    @Interpolate final Quaternionf turn = new Quaternionf();
    @Interpolate final Quaterniond fineTurn = new Quaterniond();
    @Interpolate final AxisAngle4f spin = new AxisAngle4f();
    @Interpolate final Matrix2f m2 = new Matrix2f();
    @Interpolate final Matrix3d m3 = new Matrix3d();
    @Interpolate final Matrix3x2f m32 = new Matrix3x2f();

    @Interpolate(snapAbove = 9)
    final Matrix4f m4 = new Matrix4f();

    @Interpolate final Matrix4x3f m43 = new Matrix4x3f();
    final FrustumIntersection frustum = new FrustumIntersection();
    Vector3fc readOnly = position;
    Matrix4dc view = new Matrix4d();
  }

  private final StateOps<World> ops = new JomlTest_WorldOps();
  private final World world = new World();

  private void check(Consumer<World> change, String... paths) {
    Checks.changeIsState(ops, world, change, paths);
  }

  @Test
  void everyKindOfMathsTypeIsState() {
    check(w -> w.position.x++, "position.x");
    check(w -> w.cell.y++, "cell.y");
    check(w -> w.sector.z++, "sector.z");
    check(w -> w.far.w++, "far.w");
    check(w -> w.turn.z++, "turn.z");
    check(w -> w.fineTurn.w++, "fineTurn.w");
    check(w -> w.spin.angle++, "spin.angle");
    check(w -> w.m2.m01(2), "m2.m01");
    check(w -> w.m3.m21(2), "m3.m21");
    check(w -> w.m32.translate(1, 0), "m32.m20");
    check(w -> w.m4.translate(1, 0, 0), "m4.m30");
    check(w -> w.m43.translate(0, 1, 0), "m43.m31");
    check(w -> w.view = new Matrix4d().translation(0, 0, 1), "view.m32");
  }

  @Test
  void aReadOnlyInterfaceKeepsItsAlias() {
    World copy = ops.copy(world);
    assertThat(copy.readOnly).isSameInstanceAs(copy.position);
  }

  @Test
  void matrixFlagsAreRestoredAndCopiedButNotCompared() {
    int identity = world.m4.properties();
    check(w -> w.m4.m03(1), "m4.m03");
    assertThat(world.m4.properties()).isEqualTo(identity);

    long before = ops.checksum(world);
    world.m4.assume(0);
    assertThat(ops.checksum(world)).isEqualTo(before);
    assertThat(ops.copy(world).m4.properties()).isEqualTo(0);
  }

  @Test
  void aBlendedMatrixDoesNotClaimToBeTheIdentity() {
    int identity = world.m4.properties();
    world.m4.translation(8, 0, 0);
    float drawn =
        Checks.halfway(
            ops, world, w -> w.m4.identity(), w -> new Matrix4f().mul(w.m4).invert().m30());
    assertThat(drawn).isEqualTo(-4f);
    assertThat(world.m4.properties()).isEqualTo(identity);

    World from = new World();
    World out = new World();
    from.m43.translation(8, 0, 0);
    ops.lerp(from, world, 0.5f, out);
    assertThat(out.m43.invert().m30()).isEqualTo(-4f);
  }

  @Test
  void aBlendOfTwoRotationsIsInvertedAsTheMatrixThatItIs() {
    Consumer<World> turn =
        w -> {
          w.m4.rotateZ(0.5f);
          w.m43.rotateZ(0.5f);
        };
    Function<World, double[]> thereAndBack =
        w ->
            new double[] {
              new Matrix4f(w.m4).invert().mul(w.m4).transformPosition(new Vector3f(100, 0, 0)).x,
              new Matrix4x3f(w.m43).invert().mul(w.m43).transformPosition(new Vector3f(100, 0, 0)).x
            };
    turn.accept(world);
    World from = ops.copy(world);
    World out = new World();

    double[] drawn = Checks.halfway(ops, world, turn, thereAndBack);
    ops.lerp(from, world, 0.5f, out);

    assertThat(drawn).usingTolerance(1e-3).containsExactly(100.0, 100.0);
    assertThat(thereAndBack.apply(out)).usingTolerance(1e-3).containsExactly(100.0, 100.0);
    assertThat(world.m4.properties()).isEqualTo(from.m4.properties());
  }

  @Test
  void aChangeOfFlagsIsNoTeleport() {
    World from = ops.copy(world);
    World out = new World();

    float drawn = Checks.halfway(ops, world, w -> w.m4.m30(2).assume(0), w -> w.m4.m30());
    ops.lerp(from, world, 0.5f, out);

    assertThat(drawn).isEqualTo(1f);
    assertThat(out.m4.m30()).isEqualTo(1f);
  }

  @Test
  void rotationsTakeTheShortWay() {
    world.turn.rotationZ((float) Math.toRadians(350));
    world.fineTurn.rotationZ(Math.toRadians(350));
    world.spin.angle = (float) Math.toRadians(350);
    double[] drawn =
        Checks.halfway(
            ops,
            world,
            w -> {
              w.turn.rotationZ((float) Math.toRadians(20));
              w.fineTurn.rotationZ(Math.toRadians(20));
              w.spin.angle = (float) Math.toRadians(20);
            },
            w ->
                new double[] {
                  w.turn.transform(new Vector3f(1, 0, 0)).y,
                  w.fineTurn.transform(new Vector3f(1, 0, 0)).y,
                  Math.sin(w.spin.angle)
                });
    double sine = Math.sin(Math.toRadians(5));
    assertThat(drawn).usingTolerance(1e-4).containsExactly(sine, sine, sine);
  }
}
