package dev.midtick.behaviour.picture;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.sun.management.ThreadMXBean;
import dev.midtick.Mode;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What a tick puts into a blended field may belong to somebody else. */
class ForeignVectorsTest {
  private static final Stage.Point ORIGIN = new Stage.Point(0, 0);
  private static final Stage.Segment NOWHERE = new Stage.Segment();
  private static final float[] FLAT = {0, 0};
  private static final float[][] LEVEL = {{0}, {0, 0}};

  private static void toConstants(Stage s) {
    s.velocity = Vector2.Zero;
    s.tint = Color.BLACK;
    s.point = ORIGIN;
    s.segment = NOWHERE;
    s.outline = FLAT;
    s.grid = LEVEL;
  }

  private static void toOwn(Stage s, float value) {
    s.velocity = new Vector2(value, value);
    s.tint = new Color(value / 100, 0, 0, 1);
    s.point = new Stage.Point(value, value);
    s.segment = new Stage.Segment();
    s.segment.start.x = value;
    s.segment.end.x = value;
    s.outline = new float[] {value, value};
    s.grid = new float[][] {{value}, {value, value}};
  }

  private static String constants() {
    return List.of(Vector2.Zero, Color.BLACK, ORIGIN.x, NOWHERE.start, NOWHERE.end, FLAT[1])
        + Arrays.deepToString(LEVEL);
  }

  private static List<Float> numbers(Stage s) {
    return List.of(
        s.velocity.y, s.point.x, s.segment.start.x, s.segment.end.x, s.outline[1], s.grid[1][1]);
  }

  @Test
  void theFieldBlendsAndTheConstantStays() {
    String before = constants();
    Show show = new Show();
    toOwn(show.stage, 40);
    show.rules = (s, tick) -> toConstants(s);
    show.millis(125);

    show.loop.render(
        s -> {
          assertThat(numbers(s)).containsExactly(30f, 30f, 30f, 30f, 30f, 30f);
          assertThat(s.tint.r).isWithin(1e-6f).of(0.3f);
          assertThat(constants()).isEqualTo(before);
        });

    assertThat(show.stage.velocity).isSameInstanceAs(Vector2.Zero);
    assertThat(show.stage.segment).isSameInstanceAs(NOWHERE);
    assertThat(show.stage.grid).isSameInstanceAs(LEVEL);
  }

  @Property(tries = 60, seed = "10")
  void noPictureOfAnyModeChangesAConstant(@ForAll long seed) {
    String before = constants();
    Random random = new Random(seed);
    Show show = new Show(List.of(Mode.values()).get(random.nextInt(6)));
    show.rules =
        (s, tick) -> {
          assertThat(constants()).isEqualTo(before);
          switch (new Random(seed + 977 * Math.round(20 * (tick.time() + tick.dt()))).nextInt(5)) {
            case 0 -> toConstants(s);
            case 1 -> toOwn(s, s.x % 90);
            case 2 -> {
              toOwn(s, 5);
              s.segment.start = Vector2.Zero;
            }
            default -> s.point = s.point == ORIGIN ? ORIGIN : new Stage.Point(s.point.x + 1, 0);
          }
        };
    Consumer<Stage> draw = s -> assertThat(constants()).isEqualTo(before);

    for (int frame = 0; frame < 300; frame++) {
      if (random.nextInt(30) == 0) {
        show.loop.setMode(List.of(Mode.values()).get(random.nextInt(6)));
      }
      show.millis(random.nextInt(30));
      List<Object> held = List.of(show.stage.velocity, show.stage.segment.start, show.stage.grid);
      List<Float> numbers = numbers(show.stage);
      show.loop.render(draw);
      show.loop.renderPrevious(draw);

      assertThat(show.stage.velocity).isSameInstanceAs(held.get(0));
      assertThat(show.stage.segment.start).isSameInstanceAs(held.get(1));
      assertThat(show.stage.grid).isSameInstanceAs(held.get(2));
      assertThat(numbers(show.stage)).isEqualTo(numbers);
    }
  }

  @Test
  void aVectorThatATickChangesInPlaceIsBlendedInPlace() {
    Show show = new Show();
    Vector2 keptByTheRenderer = show.stage.velocity;
    show.rules = (s, tick) -> s.velocity.x += 8;

    assertThat(show.quarters(s -> keptByTheRenderer.x)).isEqualTo(List.of(2.0, 4.0, 6.0));
  }

  @Test
  void standInsAreMadeOnce() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Show show = new Show();
    float[] sloped = {0, 1};
    show.rules =
        (s, tick) -> {
          s.velocity = tick.number() % 2 == 0 ? Vector2.X : Vector2.Y;
          s.outline = tick.number() % 2 == 0 ? FLAT : sloped;
        };
    long least = Long.MAX_VALUE;

    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 100; frame++) {
        show.millis(7);
        show.loop.render(s -> {});
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isEqualTo(0);
  }
}
