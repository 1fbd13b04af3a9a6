package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import dev.midtick.Mode;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GdxRandomTest {
  @GameState
  static class Dice {
    final RandomXS128 random = new RandomXS128(7);
    Random other = new RandomXS128(8);
  }

  @GameState(include = MathUtils.class)
  static class Global {
    double sum;
  }

  private final StateOps<Dice> ops = new GdxRandomTest_DiceOps();
  private final Dice dice = new Dice();

  private static double[] draws(Random random) {
    return new double[] {
      random.nextGaussian(), random.nextInt(), random.nextGaussian(), random.nextGaussian()
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void savingCopyingAndRestoringKeepTheSequence(int gaussians) {
    Random untouched = new RandomXS128(7);
    for (Random random : new Random[] {dice.random, untouched}) {
      for (int i = 0; i < gaussians; i++) {
        random.nextGaussian();
      }
      for (int i = 0; i < 200_000; i++) {
        random.nextLong();
      }
    }
    Snapshot<Dice> snapshot = ops.newSnapshot();
    snapshot.capture(dice);
    Dice copy = ops.copy(dice);
    double[] expected = draws(untouched);

    assertThat(draws(dice.random)).isEqualTo(expected);
    assertThat(draws(copy.random)).isEqualTo(expected);
    snapshot.restore();
    assertThat(draws(dice.random)).isEqualTo(expected);
  }

  @Test
  void takingTheCachedGaussianIsAChange() {
    dice.other.nextGaussian();
    Checks.changeIsState(ops, dice, d -> d.other.nextGaussian(), "other");
  }

  @Test
  void aCachedGaussianSurvivesANewSeedOnceItWasSaved() {
    dice.random.nextGaussian();
    Checks.changeIsState(ops, dice, d -> d.random.setSeed(99), "random");
  }

  @Test
  void aCachedGaussianThatCannotBeMadeAgainIsReported() {
    dice.random.nextGaussian();
    dice.random.setSeed(99);
    assertThat(assertThrows(IllegalStateException.class, () -> ops.checksum(dice)))
        .hasMessageThat()
        .containsMatch("Dice.random.*GameRandom");
  }

  @Test
  void includingMathUtilsSavesTheGlobalGenerator() {
    assertThat(playGlobal(Mode.RENDER_TICK)).isEqualTo(playGlobal(Mode.FIXED));
  }

  private static long playGlobal(Mode mode) {
    MathUtils.random = new RandomXS128(1);
    return Checks.played(
        new GdxRandomTest_GlobalOps(),
        new Global(),
        mode,
        (global, tick) -> global.sum += MathUtils.random(100) + MathUtils.random.nextGaussian(),
        global -> {});
  }
}
