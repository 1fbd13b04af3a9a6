package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest {
  @Modes.Fixed
  void tenSecondsAreTheSameSixHundredTicksAtEveryFrameRate(Mode mode) {
    Scene plain = new Scene();
    for (int i = 0; i < 600; i++) {
      plain.drift(Tick.of(i, 1f / 60));
    }
    for (int hz : new int[] {30, 60, 144, 240}) {
      for (double frame : new double[] {1.0 / hz, 1f / hz}) {
        Rig rig = new Rig(mode, b -> b.tickRate(60));
        for (int i = 0; i < 10 * hz; i++) {
          rig.loop.update(frame);
          rig.shownX();
        }
        assertThat(rig.loop.tickCount()).isEqualTo(600);
        assertThat(rig.checksum()).isEqualTo(new SceneOps().checksum(plain));
      }
    }
  }

  @GameState
  static final class Watch {
    double time;
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 60, 240})
  void dayOfLongFramesLosesNoTick(int rate) {
    Watch watch = new Watch();
    GameLoop<Watch> loop =
        GameLoop.builder(new TimeTest_WatchOps(), watch, (w, tick) -> w.time = tick.time())
            .tickRate(rate)
            .jitterTolerance(Duration.ZERO)
            .build();
    for (int i = 0; i < 4 * 86_400; i++) {
      loop.update(0.25);
    }

    assertThat(loop.tickCount()).isEqualTo(rate * 86_400L);
    loop.step();
    assertThat(watch.time).isEqualTo(86_400.0);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 7, 30, 50, 60, 144, 480})
  void framesOfOneTickEachRunOneAndLeaveNothingOver(int rate) {
    for (double frame : new double[] {1.0 / rate, 1f / rate}) {
      Rig rig = new Rig(Mode.FIXED, b -> b.tickRate(rate));
      for (int i = 0; i < 5_000; i++) {
        assertThat(rig.loop.update(frame)).isEqualTo(1);
        assertThat(rig.loop.alpha()).isEqualTo(0);
      }
    }
  }

  @Test
  void framesShorterThanAMicrosecondStillAddUp() {
    Rig rig = new Rig(Mode.FIXED);
    for (int i = 0; i < 1_000; i++) {
      rig.loop.update(0.4e-9);
    }

    assertThat(rig.loop.alpha()).isWithin(1e-8).of(400e-9 * 10);
  }

  @Test
  void alphaIsTheFractionOfTheNextTick() {
    Rig rig = new Rig(Mode.INTERPOLATE);
    for (double alpha : new double[] {.25, .5, .75, 0}) {
      rig.loop.update(0.025);
      assertThat(rig.loop.alpha()).isEqualTo(alpha);
    }
  }

  @Test
  void longFrameIsClampedAndReported() {
    Rig rig = new Rig(Mode.INTERPOLATE, b -> b.tickRate(60));

    assertThat(rig.loop.update(30)).isEqualTo(15);
    assertThat(rig.loop.droppedTime()).isEqualTo(Duration.ofMillis(29_750));
    assertThat(rig.loop.update(1.0 / 60)).isEqualTo(1);
  }

  @Test
  void absurdFramesDoNotOverflow() {
    Rig rig = new Rig(Mode.INTERPOLATE, b -> b.tickRate(60));

    assertThat(rig.loop.update(Double.MAX_VALUE)).isEqualTo(15);
    assertThat(rig.loop.updateNanos(Long.MAX_VALUE)).isEqualTo(15);
    assertThat(rig.loop.droppedTime()).isEqualTo(Duration.ofNanos(Long.MAX_VALUE));
    assertThat(rig.loop.update(1.0 / 60)).isEqualTo(1);
  }

  @Test
  void clampCanBeLifted() {
    Rig rig = new Rig(Mode.FIXED, b -> b.maxFrameTime(Duration.ofSeconds(Long.MAX_VALUE)));

    assertThat(rig.loop.update(30)).isEqualTo(300);
  }

  @ParameterizedTest
  @CsvSource({"0.0625, 16, 60", "0.1, 10, 60", "3, 1, 180", "0, 5, 0"})
  void timeScaleChangesHowOftenTicksRunButNotDt(double scale, int seconds, int ticks) {
    Rig rig = new Rig(Mode.INTERPOLATE, b -> b.tickRate(60));
    List<Float> dts = rig.log(Tick::dt);
    rig.loop.setTimeScale(scale);
    for (int i = 0; i < seconds * 144; i++) {
      rig.loop.update(1.0 / 144);
    }

    assertThat(dts).hasSize(ticks);
    dts.forEach(dt -> assertThat(dt).isEqualTo(1f / 60));
  }

  @Test
  void newRateStartsAtTheNextBoundary() {
    Rig rig = new Rig(Mode.FIXED);
    List<Float> dts = rig.log(Tick::dt);
    List<Double> times = rig.log(Tick::time);
    rig.millis(90);

    rig.loop.setTickRate(100);

    assertThat(rig.loop.tickRate()).isEqualTo(100);
    assertThat(List.of(rig.millis(5), rig.millis(5), rig.millis(10), rig.millis(10)))
        .containsExactly(0, 1, 1, 1)
        .inOrder();
    assertThat(dts).containsExactly(0.1f, 0.01f, 0.01f).inOrder();
    assertThat(times.get(2)).isWithin(1e-15).of(0.11);
  }

  @Test
  void newRateOnABoundaryStartsAtOnce() {
    Rig rig = new Rig(Mode.FIXED);
    rig.millis(100);
    rig.loop.setTickRate(100);

    assertThat(rig.millis(100)).isEqualTo(10);
  }

  @Test
  void noisyDisplayAtTheTickRateRunsOneTickEveryFrame() {
    GameLoop<Scene> loop = GameLoop.builder(new SceneOps(), new Scene(), Scene::drift).build();
    Random noise = new Random(1);
    long last = 0;
    for (long frame = 1; frame <= 36_000; frame++) {
      long stamp = frame * 1_000_000_000 / 60 + noise.nextInt(1_000_001) - 500_000;
      assertThat(loop.updateNanos(stamp - last)).isEqualTo(1);
      last = stamp;
    }

    assertThat((loop.tickCount() + loop.alpha()) / 60).isWithin(0.002).of(last / 1e9);
  }

  @ParameterizedTest
  @ValueSource(doubles = {59.94, 60.3, 29.97})
  void displayNearTheTickRateDoesNotDrift(double hz) {
    GameLoop<Scene> loop = GameLoop.builder(new SceneOps(), new Scene(), Scene::drift).build();
    for (int frame = 0; frame < 36_000; frame++) {
      loop.update(1 / hz);
    }

    assertThat((loop.tickCount() + loop.alpha()) / 60).isWithin(0.0021).of(36_000 / hz);
  }

  @Test
  void variableModeTicksOncePerFrameByTheFrameTime() {
    Rig rig = new Rig(Mode.VARIABLE);
    List<Float> dts = rig.log(Tick::dt);
    List<Double> times = rig.log(Tick::time);

    assertThat(List.of(rig.millis(7), rig.millis(0), rig.millis(230), rig.millis(900)))
        .containsExactly(1, 0, 1, 1)
        .inOrder();
    assertThat(dts).containsExactly(0.007f, 0.23f, 0.25f).inOrder();
    assertThat(times).containsExactly(0.0, 0.007, 0.237).inOrder();
  }

  @Test
  void switchToVariableLosesNoTime() {
    Rig rig = new Rig(Mode.RENDER_TICK);
    rig.frame(150);
    rig.loop.setMode(Mode.VARIABLE);

    assertThat(rig.frame(10)).isWithin(1e-4f).of(16);
  }

  @Test
  void badArgumentIsNamedAndChangesNothing() {
    Rig rig = new Rig(Mode.INTERPOLATE);
    rig.millis(130);
    GameLoop.Builder<Scene> builder = GameLoop.builder(new SceneOps(), new Scene(), Scene::drift);

    for (double bad : new double[] {-0.001, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertNames("seconds", () -> rig.loop.update(bad));
      assertNames("timeScale", () -> rig.loop.setTimeScale(bad));
    }
    for (int bad : new int[] {0, -1, Integer.MAX_VALUE}) {
      assertNames("tickRate", () -> rig.loop.setTickRate(bad));
      assertNames("tickRate", () -> builder.tickRate(bad));
    }
    assertNames("nanos", () -> rig.loop.updateNanos(-1));
    assertNames("ticks", () -> rig.loop.rewind(-1));
    assertNames("framesPerSecond", () -> rig.loop.run(0, s -> {}));
    assertNames("maxFrameTime", () -> builder.maxFrameTime(Duration.ZERO));
    assertNames("jitterTolerance", () -> builder.jitterTolerance(Duration.ofNanos(-1)));
    assertNames("correction", () -> builder.correction(Duration.ofNanos(-1)));
    assertNames("history", () -> builder.history(-1));
    assertNames("input", () -> builder.input(rig.input).input(rig.input));
    assertNames("value", () -> rig.input.setAxis(Key.LOOK, Float.NaN));
    assertNames("amount", () -> rig.input.addDelta(Key.LOOK, Float.NEGATIVE_INFINITY));

    assertThat(rig.loop.alpha()).isEqualTo(0.3);
    assertThat(rig.millis(70)).isEqualTo(1);
    assertThat(rig.hero.x).isEqualTo(20f);
  }

  private static void assertNames(String argument, Executable call) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .startsWith(argument + " ");
  }
}
