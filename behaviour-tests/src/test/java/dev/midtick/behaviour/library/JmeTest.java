package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.audio.AudioNode;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.font.BitmapFont;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Line;
import com.jme3.math.LineSegment;
import com.jme3.math.Matrix3f;
import com.jme3.math.Matrix4f;
import com.jme3.math.Plane;
import com.jme3.math.Ray;
import com.jme3.math.Rectangle;
import com.jme3.math.Ring;
import com.jme3.math.Transform;
import com.jme3.math.Triangle;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.texture.Texture2D;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.lang.reflect.Field;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JmeTest {
  @GameState
  static class World {
    @Interpolate final Vector2f v2 = new Vector2f();
    @Interpolate final Vector4f v4 = new Vector4f();
    @Interpolate final Transform place = new Transform();
    @Interpolate final ColorRGBA tint = new ColorRGBA();
    @Interpolate final Matrix3f m3 = new Matrix3f();
    @Interpolate final Matrix4f m4 = new Matrix4f();
    @Interpolate final BoundingBox box = new BoundingBox();
    BoundingVolume volume = new BoundingSphere();
    final Ray ray = new Ray();
    final Plane plane = new Plane();
    final Line line = new Line();
    final LineSegment segment = new LineSegment();
    final Rectangle rectangle = new Rectangle();
    final Ring ring = new Ring();
    final Triangle triangle = new Triangle();
    Spatial model = new Node();
    Box mesh = new Box(1, 1, 1);
    Material material = new Material();
    Texture2D texture = new Texture2D();
    BitmapFont font = new BitmapFont();
    AudioNode sound = new AudioNode();
  }

  private final StateOps<World> ops = new JmeTest_WorldOps();
  private final World world = new World();

  private void check(Consumer<World> change, String... paths) {
    Checks.changeIsState(ops, world, change, paths);
  }

  @Test
  void everyMathsTypeIsState() {
    check(w -> w.v2.x++, "v2.x");
    check(w -> w.v4.w++, "v4.w");
    check(w -> w.place.setTranslation(0, 1, 0), "place.translation.y");
    check(w -> w.tint.g++, "tint.g");
    check(w -> w.m3.set(0, 1, 2), "m3.m01");
    check(w -> w.m4.m23++, "m4.m23");
    check(w -> w.box.setXExtent(2), "box.xExtent");
    check(w -> w.volume.setCenter(1, 0, 0), "volume.center.x");
    check(w -> w.ray.setLimit(1), "ray.limit");
    check(w -> w.plane.setConstant(1), "plane.constant");
    check(w -> w.line.getOrigin().x++, "line.origin.x");
    check(w -> w.segment.getOrigin().x++, "segment.origin.x");
    check(w -> w.rectangle.getC().z++, "rectangle.c.z");
    check(w -> w.ring.setOuterRadius(9), "ring.outerRadius");
  }

  @Test
  void cachesAreNoChangeAndNeverGoStale() {
    long before = ops.checksum(world);
    world.triangle.getCenter();
    world.volume.setCheckPlane(3);
    assertThat(ops.checksum(world)).isEqualTo(before);

    check(
        w -> {
          w.triangle.set(0, 9, 0, 0);
          w.triangle.calculateCenter();
        },
        "triangle." + firstPoint() + ".x");
    assertThat(world.triangle.getCenter().x).isEqualTo(0f);
  }

  private static String firstPoint() {
    return Stream.of(Triangle.class.getDeclaredFields())
        .map(Field::getName)
        .filter("pointA"::equalsIgnoreCase)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aTransformMovesAndTurnsTheShortWay() {
    world.place.getRotation().fromAngleAxis(350 * FastMath.DEG_TO_RAD, Vector3f.UNIT_Z);
    Transform drawn =
        Checks.halfway(
            ops,
            world,
            w ->
                w.place
                    .setTranslation(8, 0, 0)
                    .getRotation()
                    .fromAngleAxis(20 * FastMath.DEG_TO_RAD, Vector3f.UNIT_Z),
            w -> w.place.clone());
    assertThat(drawn.getTranslation().x).isEqualTo(4f);
    assertThat(drawn.getRotation().mult(Vector3f.UNIT_X).y)
        .isWithin(1e-4f)
        .of(FastMath.sin(5 * FastMath.DEG_TO_RAD));
  }

  @Test
  void assetsAreShared() {
    World copy = ops.copy(world);
    assertThat(copy.model).isSameInstanceAs(world.model);
    assertThat(copy.mesh).isSameInstanceAs(world.mesh);
    assertThat(copy.material).isSameInstanceAs(world.material);
    assertThat(copy.texture).isSameInstanceAs(world.texture);
    assertThat(copy.font).isSameInstanceAs(world.font);
    assertThat(copy.sound).isSameInstanceAs(world.sound);
  }
}
