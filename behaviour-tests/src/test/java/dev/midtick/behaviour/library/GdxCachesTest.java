package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.PolygonRegion;
import com.badlogic.gdx.graphics.g2d.PolygonSprite;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasSprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.WindowedMean;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.StateOps;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After a render, a predicted tick or a restore, a library object is bit for bit what it was. */
class GdxCachesTest {
  private static final Texture TEXTURE = new GdxTexture();

  // A field of the type Sprite would reach the roots that share it, and take on their options.
  static class Spark extends Sprite {
    Spark() {
      super(TEXTURE);
    }
  }

  /** Its ticks read caches, keep them, and leave some of them stale. */
  abstract static class Shapes {
    final List<Spark> sprites = new ArrayList<>(List.of(new Spark()));
    final PolygonSprite fan =
        new PolygonSprite(
            new PolygonRegion(
                new TextureRegion(TEXTURE), new float[] {0, 0, 9, 0, 0, 9}, new short[] {0, 1, 2}));
    final Polygon polygon = new Polygon(new float[] {0, 0, 7, 1, 2, 5});
    final Polyline line = new Polyline(new float[] {0, 0, 3, 4});
    final WindowedMean mean = new WindowedMean(2);
    final AtlasSprite trimmed = trimmed();
    Rectangle kept = polygon.getBoundingRectangle();
    double seen;

    void tick(Tick tick) {
      long number = tick.number();
      if (number % 8 == 3) {
        sprites.add(new Spark());
        trimmed.flip(true, false);
        line.setVertices(Arrays.copyOf(line.getVertices(), line.getVertices().length + 2));
      }
      for (Sprite sprite : sprites) {
        sprite.translate(0.37f * tick.dt() * 20, 0.1f);
        sprite.setAlpha(number % 5 / 5f);
      }
      fan.translate(0.37f, 0.1f);
      polygon.translate(3.1f, 0);
      line.translate(0.37f, 0);
      mean.addValue(number / 3f);
      seen += kept.x + trimmed.getX();
      if (number % 3 == 0) {
        seen += read();
      }
    }

    double read() {
      return sprites.stream().mapToDouble(sprite -> sprite.getBoundingRectangle().x).sum()
          + fan.getBoundingRectangle().x
          + polygon.getBoundingRectangle().x
          + line.getTransformedVertices().length
          + line.getBoundingRectangle().width // from 1.12.1
          + line.getScaledLength()
          + mean.getMean()
          + trimmed.getVertices()[Batch.X1];
    }
  }

  private static AtlasSprite trimmed() {
    AtlasRegion region = new AtlasRegion(TEXTURE, 0, 0, 16, 16);
    region.offsetX = 2;
    region.originalWidth = 28;
    region.originalHeight = 16;
    return new AtlasSprite(region);
  }

  @GameState
  static class Still extends Shapes {}

  @GameState(interpolate = {"x", "y", "color"})
  static class Blended {
    final Moving shapes = new Moving();
  }

  static class Moving extends Shapes {}

  @GameState(
      interpolate = {"x", "y"},
      share = Sprite.class)
  static class LightShip extends Sprite {}

  @GameState(interpolate = "x", interpolateOnly = true)
  static class OldShip extends Sprite {}

  @GameState(interpolate = "color")
  static class Lamp extends Sprite {}

  @GameState(interpolate = "position")
  static class Viewer {
    final OrthographicCamera camera = new OrthographicCamera(200, 100);
    float seen;
  }

  static class Lens extends OrthographicCamera {
    Lens(float width) {
      super(width, width);
    }
  }

  static class Layer extends Group {
    Layer(float x) {
      setX(x);
    }

    Matrix4 matrix() {
      return computeTransform();
    }
  }

  @GameState(bypassConstructors = true)
  static class Studio {
    Lens lens = new Lens(100);
    Layer layer = new Layer(7);
  }

  private @TempDir Path directory;

  @BeforeAll
  static void loadNatives() {
    GdxNativesLoader.load();
  }

  @Test
  void objectsThatAreNotBlendedEqualAPlainRun() throws IOException {
    Checks.equalsAPlainRun(
        new GdxCachesTest_StillOps(), Still::new, Still::tick, Still::read, directory);
  }

  @Test
  void blendedObjectsEqualAPlainRun() throws IOException {
    Checks.equalsAPlainRun(
        new GdxCachesTest_BlendedOps(),
        Blended::new,
        (world, tick) -> world.shapes.tick(tick),
        world -> world.shapes.read(),
        directory);
  }

  @Test
  void aBlendedCameraThatDrawCodeUpdatesEqualsAPlainRun() throws IOException {
    Checks.equalsAPlainRun(
        new GdxCachesTest_ViewerOps(),
        Viewer::new,
        (viewer, tick) -> {
          viewer.seen += viewer.camera.view.val[Matrix4.M03] + viewer.camera.frustum.planes[2].d;
          viewer.camera.translate(100 * tick.dt(), 0);
          viewer.camera.update();
        },
        viewer -> viewer.camera.update(),
        directory);
  }

  @Test
  void drawCodeSeesTheMatricesOfTheBlendedCamera() {
    float drawn =
        Checks.halfway(
            new GdxCachesTest_ViewerOps(),
            new Viewer(),
            viewer -> viewer.camera.translate(8, 0),
            viewer -> {
              viewer.camera.update();
              return viewer.camera.view.val[Matrix4.M03];
            });

    assertThat(drawn).isEqualTo(-4f);
  }

  private static void glide(Sprite sprite) {
    sprite.translateX(0.37f);
    sprite.getBoundingRectangle();
  }

  @Test
  void aSpriteWhoseFieldsAreNotSavedKeepsItsCachesThroughARender() {
    LightShip light = new LightShip();
    LightShip plainLight = new LightShip();
    OldShip old = new OldShip();
    OldShip plainOld = new OldShip();
    Checks.played(
        new GdxCachesTest_LightShipOps(),
        light,
        Mode.RENDER_TICK,
        (ship, tick) -> glide(ship),
        Sprite::getVertices);
    GameLoop<OldShip> loop =
        Checks.loop(
            new GdxCachesTest_OldShipOps(), old, Mode.INTERPOLATE, (ship, tick) -> glide(ship));
    for (int i = 0; i < 40; i++) {
      glide(plainLight);
      glide(plainOld);
      loop.update(0.1);
      loop.render(Sprite::getVertices);
    }

    assertEqualStates(light, plainLight);
    assertEqualStates(old, plainOld);
  }

  @Test
  void aSpriteThatDrawCodeMovesKeepsCachesThatAgreeWithIt() {
    Still world = new Still();
    Sprite sprite = world.sprites.get(0);
    sprite.getVertices();
    GameLoop<Still> loop =
        Checks.loop(new GdxCachesTest_StillOps(), world, Mode.INTERPOLATE, (still, tick) -> {});

    loop.render(still -> sprite.translateX(5));
    loop.render(still -> sprite.setColor(Color.RED));

    assertThat(sprite.getVertices()[Batch.X1]).isEqualTo(5f);
    assertThat(sprite.getVertices()[Batch.C1]).isEqualTo(Color.RED.toFloatBits());
  }

  private static int red(Sprite sprite) {
    return Float.floatToRawIntBits(sprite.getVertices()[Batch.C3]) & 0xff;
  }

  @Test
  void aBlendedColourIsInTheVertices() {
    StateOps<Lamp> ops = new GdxCachesTest_LampOps();
    Lamp lamp = new Lamp();
    lamp.setColor(Color.BLACK);
    Lamp from = ops.copy(lamp);
    Lamp out = new Lamp();

    int drawn = Checks.halfway(ops, lamp, each -> each.setColor(Color.RED), GdxCachesTest::red);
    ops.lerp(from, lamp, 0.5f, out);

    assertThat(drawn).isEqualTo(127);
    assertThat(red(out)).isEqualTo(127);
    assertThat(red(lamp)).isEqualTo(255);
  }

  @Test
  void aCopyHasTheVeryCachesOfItsSource() {
    Lamp lamp = new Lamp();
    for (int i = 0; i < 10; i++) {
      glide(lamp);
    }

    assertEqualStates(new GdxCachesTest_LampOps().copy(lamp), lamp);
  }

  @Test
  void copiesThatBypassConstructorsHaveTheirScratchObjects() {
    Studio source = new Studio();
    Studio copy = new GdxCachesTest_StudioOps().copy(source);

    copy.lens.translate(3, 0);
    copy.lens.update();
    copy.lens.lookAt(new Vector3(3, 0, -9));

    assertThat(copy.lens.view.val[Matrix4.M03]).isEqualTo(-3f);
    assertThat(copy.layer.matrix().val[Matrix4.M03]).isEqualTo(7f);
    assertThat(copy.layer.matrix()).isNotSameInstanceAs(source.layer.matrix());
    assertThat(copy.layer.localToParentCoordinates(new Vector2()).x).isEqualTo(7f);
  }
}
