package dev.midtick.behaviour.picture;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CurvesTest {
  private final Show show = new Show();

  @Test
  void aWrappedValueOnOneSideOfTheSeamBlendsPlainlyInAnyRange() {
    show.stage.heading = -100;
    show.rules = (s, tick) -> s.heading += 8;

    assertThat(show.quarters(s -> s.heading)).isEqualTo(List.of(-98.0, -96.0, -94.0));
  }

  @Test
  void acrossTheSeamItStaysInItsRange() {
    show.stage.heading = 356;
    show.stage.longitude = 176;
    show.stage.wholeLongitude = -176;
    show.rules =
        (s, tick) -> {
          s.heading = 4;
          s.longitude = -176;
          s.wholeLongitude = 176;
        };

    assertThat(show.quarters(s -> s.longitude)).isEqualTo(List.of(178.0, -180.0, -178.0));
    assertThat(show.shown(s -> s.heading)).isEqualTo(2.0);
    assertThat(show.shown(s -> s.wholeLongitude)).isEqualTo(178.0);
  }

  /** The oracle turns a unit vector. */
  @Property(tries = 300, seed = "10")
  void anyTwoLongitudesBlendAlongTheShortArc(@ForAll long seed) {
    Random random = new Random(seed);
    Stage from = longitude(random.nextInt(360) - 180);
    Stage to = longitude(random.nextInt(360) - 180);
    float alpha = random.nextFloat();
    double turn = Math.toRadians(to.longitude - from.longitude);
    double expected =
        from.longitude + alpha * Math.toDegrees(Math.atan2(Math.sin(turn), Math.cos(turn)));
    Stage out = new Stage();

    new StageOps().lerp(from, to, alpha, out);

    double[] blends = {out.longitude, out.exactLongitude, out.wholeLongitude};
    for (int i = 0; i < blends.length; i++) {
      assertThat(blends[i]).isAtLeast(-180);
      assertThat(blends[i]).isLessThan(180);
      if (Math.abs(to.longitude - from.longitude) != 180) {
        assertThat(Math.IEEEremainder(blends[i] - expected, 360))
            .isWithin(i < 2 ? 1e-3 : 0.501)
            .of(0);
      }
    }
  }

  private static Stage longitude(int degrees) {
    Stage stage = new Stage();
    stage.longitude = degrees;
    stage.exactLongitude = degrees;
    stage.wholeLongitude = degrees;
    return stage;
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void aScaleThatFlipsIsNeverDrawnSmaller(Mode mode) {
    Show flipping = new Show(mode);
    flipping.rules =
        (s, tick) -> {
          float scale = tick.number() % 2 == 0 ? -1 : 1;
          s.scale = scale;
          s.scales.x = scale;
          s.transform.setScale(scale, 1, 1);
        };

    for (int frame = 0; frame < 50; frame++) {
      flipping.millis(frame < 25 ? 10 : 7);
      assertThat(flipping.shown(s -> Math.abs(s.scale))).isEqualTo(1.0);
      assertThat(flipping.shown(s -> Math.abs(s.scales.x * s.transform.getScale().x)))
          .isEqualTo(1.0);
    }
  }

  @Test
  void whileItFlipsAllElseBlends() {
    show.rules =
        (s, tick) -> {
          s.scale = -1;
          s.scales.set(0, 3);
          s.transform.setScale(-1, 2, 1);
          s.transform.setTranslation(8, 0, 0);
        };

    assertThat(show.quarters(s -> s.scale)).isEqualTo(List.of(-1.0, -1.0, -1.0));
    assertThat(show.shown(s -> s.x)).isEqualTo(7.5);
    assertThat(show.shown(s -> s.scales.x)).isEqualTo(0.25);
    assertThat(show.shown(s -> s.scales.y)).isEqualTo(2.5);
    assertThat(show.shown(s -> s.transform.getScale().x)).isEqualTo(-1.0);
    assertThat(show.shown(s -> s.transform.getScale().y)).isEqualTo(1.75);
    assertThat(show.shown(s -> s.transform.getTranslation().x)).isEqualTo(6.0);
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, from = "INTERPOLATE")
  void onlyTheRaindropThatRestartsSnaps(Mode mode) {
    Show rain = new Show(mode);
    for (int i = 0; i < 60; i++) {
      rain.stage.drops[i] = 10 * i + 1;
    }
    rain.rules =
        (s, tick) -> {
          for (int i = 0; i < 60; i++) {
            s.drops[i] = (s.drops[i] + 100 * tick.dt()) % 600;
          }
        };
    rain.millis(200);
    float[] last = drops(rain);

    for (int frame = 0; frame < 100; frame++) {
      double x = rain.shown(s -> s.x);
      rain.millis(10);
      float[] now = drops(rain);
      int steady = 0;
      for (int i = 0; i < 60; i++) {
        float step = Math.floorMod(Math.round(now[i] - last[i]), 600);
        assertThat(step).isAtMost(10f);
        steady += step == 1 ? 1 : 0;
      }
      assertThat(steady).isAtLeast(58);
      assertThat(rain.shown(s -> s.x)).isWithin(0.01).of(x + 1);
      last = now;
    }
  }

  private static float[] drops(Show rain) {
    float[][] drops = new float[1][];
    rain.loop.render(s -> drops[0] = s.drops.clone());
    return drops[0];
  }

  @Test
  void aRunSnapsByItsEuclideanDistanceAndTheLastMayBeShort() {
    Stage to = new Stage();
    to.pairs[0] = new int[] {40, 40, 40, 20, 60};
    to.pairs[1] = new int[] {0, 60, 2, 2, 50};
    Stage out = new Stage();

    new StageOps().lerp(new Stage(), to, 0.5f, out);

    assertThat(Arrays.deepToString(out.pairs))
        .isEqualTo("[[40, 40, 20, 10, 60], [0, 60, 1, 1, 25]]");
  }

  @Test
  void aWriteFromOutsideSnapsOnlyTheNumbersThatItChanged() {
    show.rules =
        (s, tick) -> {
          s.place.add(10, 0, 10);
          s.outline[0] += 10;
          s.outline[1] += 10;
          s.grid[1][0] += 10;
          s.grid[1][1] += 10;
        };
    show.quarters(s -> 0);

    show.stage.place.z = 500;
    show.stage.outline[1] = 500;
    show.stage.grid[1][0] = 500;

    assertThat(show.shown(s -> s.place.x + s.outline[0] + s.grid[1][1])).isEqualTo(3 * 7.5);
    assertThat(show.shown(s -> s.place.z + s.outline[1] + s.grid[1][0])).isEqualTo(1500.0);
    show.stage.outline = new float[] {1, 2, 3};
    assertThat(show.shown(s -> s.outline[0])).isEqualTo(1.0);
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, from = "INTERPOLATE")
  void drawOrderWrittenInEveryFrameLeavesTheMotionSteady(Mode mode) {
    Show sorted = new Show(mode);
    sorted.rules = (s, tick) -> s.place.x += 100 * tick.dt();
    sorted.millis(100);
    double start = sorted.shown(s -> s.place.x);

    for (int frame = 1; frame < 40; frame++) {
      sorted.stage.place.z = -frame;
      sorted.millis(10);
      sorted.stage.place.z = frame;
      assertThat(sorted.shown(s -> s.place.x)).isWithin(0.01).of(start + frame);
      assertThat(sorted.shown(s -> s.place.z)).isEqualTo((double) frame);
    }
  }
}
