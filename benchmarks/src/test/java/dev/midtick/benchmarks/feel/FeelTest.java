package dev.midtick.benchmarks.feel;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.midtick.Mode.ACCUMULATED_RENDER_TICK;
import static dev.midtick.Mode.FIXED;
import static dev.midtick.Mode.INTERPOLATE;
import static dev.midtick.Mode.LOOK_AHEAD;
import static dev.midtick.Mode.RENDER_TICK;

import dev.midtick.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of the guide to modes, on a simulated clock. */
class FeelTest {
  private static final List<Mode> PREDICTING =
      List.of(RENDER_TICK, ACCUMULATED_RENDER_TICK, LOOK_AHEAD);

  @ParameterizedTest
  @CsvSource({"10, 144", "30, 144", "60, 144", "10, 60", "30, 60", "60, 60"})
  void withHeldSecondsMotionIsEvenAndPredictionIsQuickest(int tickRate, int displayRate) {
    Feel fixed = Feel.of(new Setup(FIXED, tickRate, displayRate, true));
    Feel interpolated = smooth(new Setup(INTERPOLATE, tickRate, displayRate, true));
    assertThat(interpolated.delay()).isGreaterThan(fixed.delay());
    assertThat(interpolated.lag()).isWithin(1e-5).of(1.0 / tickRate);

    for (Mode mode : PREDICTING) {
      Feel predicted = smooth(new Setup(mode, tickRate, displayRate, true));
      assertWithMessage("%s", mode).that(predicted.delay()).isWithin(2e-4).of(0.5 / displayRate);
      assertWithMessage("%s", mode).that(predicted.delay()).isAtMost(fixed.delay());
      assertWithMessage("%s", mode).that(predicted.lag()).isWithin(1e-5).of(0);
    }
  }

  @Test
  void byIsDownARenderTickJumpsAndCorrectionHidesMostOfIt() {
    Feel plain = Feel.of(new Setup(RENDER_TICK, 10, 144, false));
    Feel corrected = Feel.of(new Setup(ACCUMULATED_RENDER_TICK, 10, 144, false));

    assertThat(plain.jump()).isWithin(1).of(32);
    assertThat(corrected.jump()).isLessThan(plain.jump() / 4);
    assertThat(plain.recoil() + corrected.recoil()).isLessThan(1e-4);
  }

  @ParameterizedTest
  @ValueSource(ints = {144, 60})
  void aPredictedEffectPlaysOnceAndWithinAFrameOfItsKey(int displayRate) {
    for (Mode mode : PREDICTING) {
      Setup setup = new Setup(mode, 10, displayRate, true);
      Feel feel = Feel.of(setup);
      assertWithMessage("%s", mode).that(feel.effect().getMax()).isAtMost(1.0 / displayRate);
      assertWithMessage("%s", mode).that(feel.guardedSound().getMax()).isGreaterThan(0.09);

      List<Display.Frame> frames = Display.play(setup, 0.11, 0.5, 1);
      assertWithMessage("%s", mode).that(frames.get(frames.size() - 1).effects()).isEqualTo(1);
    }
  }

  @Test
  void guideHasTheMeasuredTables() throws IOException {
    String guide = Files.readString(Path.of("../docs/modes.md"));
    assertThat(guide).contains(FeelTable.markdown());
    assertThat(guide).contains(EffectTable.markdown());
  }

  /** Measures a setup, and asserts that no step is above a normal one, uneven or backwards. */
  private static Feel smooth(Setup setup) {
    Feel feel = Feel.of(setup);
    assertWithMessage("%s", setup).that(feel.jump()).isAtMost(setup.normalStep() + 1e-3);
    assertWithMessage("%s", setup).that(feel.unevenness()).isLessThan(1e-3);
    assertWithMessage("%s", setup).that(feel.recoil()).isLessThan(1e-4);
    return feel;
  }
}
