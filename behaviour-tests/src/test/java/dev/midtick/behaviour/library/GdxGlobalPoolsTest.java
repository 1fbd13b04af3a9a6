package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.Pools;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.behaviour.PlainRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("deprecation") // Pools is, from libGDX 1.14 on.
class GdxGlobalPoolsTest {
  /** It is not reset, so a run depends on which free one it gets. */
  public static final class Spark {
    int uses;
  }

  public static final class Ember {}

  /** The state cannot hold it. */
  public static final class Glyph {}

  @GameState(include = Pools.class)
  static final class Fire {
    final List<Vector2> points = new ArrayList<>();
    final List<Spark> sparks = new ArrayList<>();
    @Nullable Ember ember;
    int ticks;

    static Fire start() {
      Pools.get(Spark.class).clear();
      return new Fire();
    }

    void tick(float dt) {
      if (++ticks % 4 == 0) {
        Pools.free(points.remove(0));
        Pools.free(sparks.remove(ticks % sparks.size()));
      } else if (ticks % 4 == 1) {
        for (int i = 0; i < 2; i++) {
          points.add(Pools.obtain(Vector2.class).set(ticks, i));
          sparks.add(Pools.obtain(Spark.class));
        }
      }
      points.forEach(point -> point.y += dt);
      sparks.forEach(spark -> spark.uses++);
    }

    Object describe() {
      return points + " " + sparks.stream().map(spark -> spark.uses).toList();
    }
  }

  private final StateOps<Fire> ops = new GdxGlobalPoolsTest_FireOps();
  private final PlainRun<Fire> game = new PlainRun<>(ops, Fire::start, Fire::tick, Fire::describe);

  @Test
  void freeingAndObtainingEqualsAPlainRun(@TempDir Path directory) throws IOException {
    game.assertEqualAfter(150, directory);
  }

  @Test
  void aPoolMadeSinceIsGoneAfterARestore() {
    Fire fire = new Fire();
    Ember ember = new Ember();
    fire.ember = ember;
    Snapshot<Fire> saved = ops.newSnapshot();
    saved.capture(fire);
    Pools.get(Ember.class).free(ember);
    saved.restore();

    assertThat(Pools.obtain(Ember.class)).isNotSameInstanceAs(ember);
  }

  @Test
  void whatDrawCodeObtainsOfAnotherClassStaysObtained() {
    Pool<Glyph> glyphs = Pools.get(Glyph.class);
    glyphs.free(new Glyph());
    GameLoop<Fire> loop = game.loop(Mode.RENDER_TICK).build();
    loop.update(0.02);
    loop.render(fire -> glyphs.obtain());

    assertThat(glyphs.getFree()).isEqualTo(0);
    assertThat(Pools.get(Glyph.class)).isSameInstanceAs(glyphs);
  }

  @Test
  void checksumsPassOverThePools() {
    Fire fire = Fire.start();
    long before = ops.checksum(fire);
    Pools.free(new Spark());

    assertThat(ops.checksum(fire)).isEqualTo(before);
  }
}
