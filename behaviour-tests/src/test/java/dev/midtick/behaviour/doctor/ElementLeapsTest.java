package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.GameRandom;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** When the doctor suggests {@code stride}. */
final class ElementLeapsTest {
  @GameState
  static final class Rain {
    @Interpolate(snapAbove = 50)
    final float[] drops = spread(1);

    @Interpolate(snapAbove = 50, stride = 1)
    final float[] singleDrops = spread(1);

    @Interpolate final float[] positions = spread(2);

    @Interpolate(snapAbove = 30, stride = 2)
    final float[] pairedPositions = spread(2);

    @Interpolate final float[] glow = spread(1);

    @Interpolate(snapAbove = 50)
    float x;

    final Random random = new GameRandom(1);
  }

  /** Returns 60 drops of {@code width} numbers each, the last of which is the height. */
  private static float[] spread(int width) {
    float[] drops = new float[60 * width];
    for (int i = 0; i < drops.length; i++) {
      int drop = i / width;
      drops[i] = 10 * drop + 5;
    }
    return drops;
  }

  private static List<Finding> examine(Simulation<Rain> game) {
    return Doctor.examine(
        GameLoop.builder(new ElementLeapsTest_RainOps(), new Rain(), game).tickRate(10).build(),
        20);
  }

  /** One drop restarts in each tick. */
  private static void fall(float[] drops, Tick tick) {
    for (int i = 0; i < drops.length; i++) {
      drops[i] = (drops[i] + 100 * tick.dt()) % 600;
    }
  }

  private static void fallInPairs(float[] drops, Random random, Tick tick) {
    for (int i = 0; i < drops.length; i += 2) {
      drops[i + 1] += 100 * tick.dt();
      if (drops[i + 1] > 600) {
        drops[i] = random.nextInt(800);
        drops[i + 1] -= 600;
      }
    }
  }

  private static void shift(float[] numbers, float by) {
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] += by;
    }
  }

  @Test
  void dropThatSnapsAllTheRainIsFoundUntilThereIsAStride() {
    assertOnly(
        examine((r, tick) -> fall(r.drops, tick)),
        "[ElementLeaps] drops[59]",
        "leaps by 590 in tick 0",
        "nothing of the object is blended",
        "Set snapAbove = 50, stride = 1 ");
    assertThat(examine((r, tick) -> fall(r.singleDrops, tick))).isEmpty();
  }

  @Test
  void pairThatSlidesBackIsFoundUntilThereIsAStride() {
    List<Finding> findings = examine((r, tick) -> fallInPairs(r.positions, r.random, tick));
    assertOnly(
        findings, "[ElementLeaps] positions[119]", "sliding", "Set snapAbove = 30, stride = 2 ");
    assertThat(examine((r, tick) -> fallInPairs(r.pairedPositions, r.random, tick))).isEmpty();
  }

  static Stream<Named<Simulation<Rain>>> correctGames() {
    return Stream.of(
        Named.of(
            "a whole array that is moved at once",
            (r, tick) -> shift(r.drops, 100 * tick.dt() + (tick.number() == 8 ? 400 : 0))),
        Named.of(
            "an object that another field snaps",
            (r, tick) -> {
              shift(r.drops, 100 * tick.dt());
              r.x = tick.number() < 8 ? 0 : 400;
            }),
        Named.of(
            "one element that dashes",
            (r, tick) -> {
              shift(r.positions, 10 * tick.dt());
              r.positions[7] += tick.number() == 8 ? 900 * tick.dt() : 0;
            }),
        Named.of(
            "one element that is always fast",
            (r, tick) -> {
              shift(r.positions, 10 * tick.dt());
              r.positions[7] += 900 * tick.dt();
            }),
        Named.of(
            "a ring that is written in turn",
            (r, tick) -> r.drops[(int) tick.number()] = 1000 + tick.number()),
        Named.of(
            "lights that flash and fade",
            (r, tick) -> {
              shift(r.glow, -10 * tick.dt());
              r.glow[(int) tick.number()] = 1000;
            }));
  }

  @ParameterizedTest
  @MethodSource("correctGames")
  void arrayThatNeedsNoStrideHasNoFinding(Simulation<Rain> game) {
    assertThat(examine(game)).isEmpty();
  }
}
