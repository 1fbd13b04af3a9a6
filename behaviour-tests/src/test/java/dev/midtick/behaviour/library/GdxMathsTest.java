package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Bezier;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.GridPoint3;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Matrix3;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Path;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Shape2D;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.Vector4; // from 1.12.1
import com.badlogic.gdx.math.WindowedMean;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.OrientedBoundingBox; // from 1.12.1
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.math.collision.Segment;
import com.badlogic.gdx.math.collision.Sphere;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class GdxMathsTest {
  @GameState(interpolate = "x")
  static class World {
    @Interpolate final Vector2 v2 = new Vector2();
    @Interpolate final Vector3 v3 = new Vector3();
    @Interpolate final Vector4 v4 = new Vector4(); // from 1.12.1
    @Interpolate final GridPoint2 cell = new GridPoint2();
    @Interpolate final GridPoint3 voxel = new GridPoint3();
    @Interpolate final Quaternion turn = new Quaternion();
    @Interpolate final Matrix3 m3 = new Matrix3();
    @Interpolate final Matrix4 m4 = new Matrix4();
    @Interpolate final Affine2 affine = new Affine2();
    @Interpolate final Rectangle box = new Rectangle();
    @Interpolate final Circle circle = new Circle();
    @Interpolate final Color tint = new Color();
    @Interpolate final BoundingBox bounds = new BoundingBox();
    @Interpolate final Sphere sphere = new Sphere(Vector3.Zero, 1);
    final OrientedBoundingBox oriented = new OrientedBoundingBox(); // from 1.12.1
    final Segment segment = new Segment(Vector3.X, Vector3.Y);
    final Ray ray = new Ray();
    final Plane plane = new Plane();
    Shape2D shape = new Ellipse();
    Path<Vector2> path = new Bezier<>(new Vector2(), new Vector2(4, 0));
    final Polygon polygon = new Polygon(new float[] {0, 0, 1, 0, 0, 1});
    final Polyline line = new Polyline(new float[] {0, 0, 3, 4});
    final WindowedMean mean = new WindowedMean(1);
    final OrthographicCamera camera = new OrthographicCamera();
    ModelInstance instance = new ModelInstance(new Model());
  }

  @GameState
  static class Assets {
    Animation<TextureRegion> walk = new Animation<>(1, new TextureRegion());
    final Array<TextureRegion> frames = new Array<>();
    Interpolation easing = Interpolation.fade;
    TextureAtlas atlas = new TextureAtlas();
    @Nullable Texture texture;
    @Nullable Sound sound;
    @Nullable Music music;
    @Nullable BitmapFont font;
    @Nullable Skin skin;
    @Nullable SpriteBatch batch;
    @Nullable Mesh mesh;
    @Nullable Model model;
    @Nullable AssetManager manager;
  }

  @BeforeAll
  static void loadNatives() {
    GdxNativesLoader.load();
  }

  private final StateOps<World> ops = new GdxMathsTest_WorldOps();
  private final World world = new World();

  private void check(Consumer<World> change, String... paths) {
    Checks.changeIsState(ops, world, change, paths);
  }

  @Test
  void everyMathsTypeIsState() {
    check(w -> w.v2.y++, "v2.y");
    check(w -> w.v3.z++, "v3.z");
    check(w -> w.v4.w++, "v4.w"); // from 1.12.1
    check(w -> w.cell.x++, "cell.x");
    check(w -> w.voxel.z++, "voxel.z");
    check(w -> w.turn.x++, "turn.x");
    check(w -> w.m3.translate(1, 0), "m3.val[6]");
    check(w -> w.m4.trn(1, 0, 0), "m4.val[12]");
    check(w -> w.affine.translate(1, 0), "affine.m02");
    check(w -> w.box.width++, "box.width");
    check(w -> w.circle.radius++, "circle.radius");
    check(w -> w.tint.a++, "tint.a");
    check(
        w -> w.bounds.set(Vector3.Zero, Vector3.X), "bounds.max.x", "bounds.cnt.x", "bounds.dim.x");
    check(w -> w.sphere.center.x++, "sphere.center.x");
    check(w -> w.oriented.transform.trn(0, 1, 0), "oriented.transform.val[13]"); // from 1.12.1
    check(w -> w.segment.b.z++, "segment.b.z");
    check(w -> w.ray.origin.x++, "ray.origin.x");
    check(w -> w.plane.d++, "plane.d");
    check(w -> w.shape = new Circle(), "shape");
    check(w -> w.polygon.rotate(1), "polygon.rotation");
    check(w -> w.line.getVertices()[2]++, "line.localVertices[2]");
    check(w -> w.mean.addValue(1), "mean.values[0]", "mean.added_values");
    check(w -> w.camera.translate(1, 0), "camera.position.x");
    check(w -> w.instance.transform.trn(1, 0, 0), "instance.transform.val[12]");
  }

  @Test
  void fillingCachesIsNoChange() {
    long before = ops.checksum(world);
    world.polygon.getBoundingRectangle();
    world.line.getLength();
    world.line.getTransformedVertices();
    world.path.valueAt(new Vector2(), 0.5f);
    world.m3.inv().idt();
    world.camera.combined.scl(2);
    assertThat(ops.checksum(world)).isEqualTo(before);
  }

  @Test
  void cachedGeometryFollowsARestoreAndACopy() {
    check(
        w -> {
          w.polygon.translate(5, 0);
          w.polygon.getTransformedVertices();
        },
        "polygon.x");
    check(
        w -> {
          w.line.setScale(2, 1);
          w.line.getScaledLength();
        },
        "line.scaleX");

    assertThat(world.polygon.getTransformedVertices()[0]).isEqualTo(0f);
    assertThat(world.line.getScaledLength()).isEqualTo(5f);
    assertThat(ops.copy(world).path.valueAt(new Vector2(), 0.5f).x).isEqualTo(2f);
  }

  @Test
  void aBlendedPolygonIsDrawnBetweenTicks() {
    float drawn =
        Checks.halfway(
            ops,
            world,
            w -> {
              w.polygon.translate(8, 0);
              w.polygon.getTransformedVertices();
            },
            w -> w.polygon.getTransformedVertices()[0]);
    assertThat(drawn).isEqualTo(4f);
    assertThat(world.polygon.getTransformedVertices()[0]).isEqualTo(8f);
  }

  @Test
  void aMatrixIsBlendedNumberByNumber() {
    float drawn = Checks.halfway(ops, world, w -> w.m4.trn(8, 0, 0), w -> w.m4.val[Matrix4.M03]);
    assertThat(drawn).isEqualTo(4f);
  }

  @Test
  void aQuaternionTurnsTheShortWay() {
    world.turn.set(Vector3.Z, 350);
    Vector3 drawn =
        Checks.halfway(
            ops,
            world,
            w -> w.turn.set(Vector3.Z, 20),
            w -> w.turn.transform(new Vector3(Vector3.X)));
    assertThat(Math.toDegrees(Math.atan2(drawn.y, drawn.x))).isWithin(0.01).of(5);
  }

  @Test
  void assetsAreShared() {
    StateOps<Assets> assetOps = new GdxMathsTest_AssetsOps();
    Assets assets = new Assets();
    assets.frames.add(new TextureRegion());
    Assets copy = assetOps.copy(assets);
    assets.walk.setFrameDuration(9);

    assertThat(copy.walk).isSameInstanceAs(assets.walk);
    assertThat(copy.atlas).isSameInstanceAs(assets.atlas);
    assertThat(copy.frames.first()).isSameInstanceAs(assets.frames.first());
    assertThat(assetOps.checksum(copy)).isEqualTo(assetOps.checksum(assets));
  }
}
