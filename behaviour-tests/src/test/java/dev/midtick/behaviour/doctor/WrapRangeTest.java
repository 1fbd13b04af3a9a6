package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Simulation;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the doctor suggests {@code wrapFrom}. */
final class WrapRangeTest {
  @GameState
  static final class Globe {
    @Interpolate float x;
    @Interpolate float y;

    @Interpolate(wrap = 800)
    float fromZeroX;

    @Interpolate(wrap = 800, wrapFrom = -400)
    float centredX;

    @Interpolate(wrap = 800, wrapFrom = -40)
    float marginX;

    @Interpolate(wrap = 800)
    final float[] xs = new float[3];

    @Interpolate(wrap = 2 * Math.PI)
    float longitude;
  }

  private static List<Finding> examine(Simulation<Globe> game) {
    return Doctor.examine(
        GameLoop.builder(new WrapRangeTest_GlobeOps(), new Globe(), game).tickRate(10).build(),
        100);
  }

  private static float wrap(float value, float start) {
    return value - 800 * (float) Math.floor((value - start) / 800);
  }

  @ParameterizedTest
  @ValueSource(floats = {170, -170, 230, 910})
  void rangeAboutZeroIsFoundUntilItIsDeclared(float speed) {
    assertOnly(
        examine((g, tick) -> g.fromZeroX = wrap(g.fromZeroX + speed * tick.dt(), -400)),
        "[WrapRange] fromZeroX",
        "between 0 and 800",
        "Set wrapFrom = -400 ");
    assertThat(examine((g, tick) -> g.centredX = wrap(g.centredX + speed * tick.dt(), -400)))
        .isEmpty();
  }

  @Test
  void marginIsEstimatedToWithinAStep() {
    assertOnly(
        examine((g, tick) -> g.fromZeroX = wrap(g.fromZeroX + 170 * tick.dt(), -50)),
        "[WrapRange] fromZeroX",
        "wraps from 748 to -35 in tick 44",
        "Set wrapFrom = -40 ");
    assertThat(examine((g, tick) -> g.marginX = wrap(g.marginX + 170 * tick.dt(), -50))).isEmpty();
  }

  @Test
  void wrongWrapFromIsFound() {
    assertOnly(
        examine((g, tick) -> g.centredX = wrap(g.centredX + 170 * tick.dt(), 0)),
        "[WrapRange] centredX",
        "Set wrapFrom = 0 ");
  }

  @Test
  void elementsAndRadiansAreFound() {
    assertOnly(
        examine((g, tick) -> g.xs[1] = wrap(g.xs[1] + 170 * tick.dt(), -400)),
        "[WrapRange] xs[1]",
        "wrapFrom = -400 ");
    assertOnly(
        examine(
            (g, tick) ->
                g.longitude = (float) Math.IEEEremainder(g.longitude + tick.dt(), 2 * Math.PI)),
        "[WrapRange] longitude",
        "wrapFrom = -3.141593 ");
  }

  @ParameterizedTest
  @ValueSource(floats = {170, -170, 910})
  void gameThatOvershootsByAStepHasNoFinding(float speed) {
    assertThat(examine((g, tick) -> g.fromZeroX = wrap(g.fromZeroX, 0) + speed * tick.dt()))
        .isEmpty();
  }

  @Test
  void valueThatNeverCrossesASeamHasNoFinding() {
    assertThat(examine((g, tick) -> g.fromZeroX -= 300 * tick.dt())).isEmpty();
    assertThat(examine((g, tick) -> g.fromZeroX = 300 * (float) Math.sin(tick.time() + tick.dt())))
        .isEmpty();
  }

  @Test
  void remainderOfEitherSignHasNoRangeToSuggest() {
    Simulation<Globe> thereAndBack =
        (g, tick) ->
            g.fromZeroX = (g.fromZeroX + (tick.number() < 30 ? 430 : -430) * tick.dt()) % 800;
    assertThat(examine(thereAndBack)).isEmpty();
  }

  @Test
  void leapOfAWrappedValueIsOnlyATeleport() {
    List<Finding> findings =
        examine((g, tick) -> g.fromZeroX += 20 * tick.dt() - (tick.number() == 9 ? 650 : 0));
    assertOnly(findings, "[Teleport] fromZeroX");
    assertThat(findings.toString()).doesNotContain("wrapFrom");
  }

  @Test
  void positionThatWrapsWithoutSayingSoGetsItsRange() {
    assertOnly(
        examine((g, tick) -> g.x = wrap(g.x + 170 * tick.dt(), -400)),
        "[Teleport] x",
        "@Interpolate(wrap = 800, wrapFrom = -400)");
    assertOnly(
        examine((g, tick) -> g.x = g.x > 400 ? -400 : g.x + 170 * tick.dt()),
        "[Teleport] x",
        "wrapFrom = -400)");
  }

  @Test
  void otherTeleportsGetNoWrapFrom() {
    Simulation<Globe> fromZero = (g, tick) -> g.x = wrap(g.x + 170 * tick.dt(), 0);
    Simulation<Globe> oneRespawn =
        (g, tick) -> g.x = tick.number() == 70 ? 500 : g.x + 170 * tick.dt();
    Simulation<Globe> deathsAnywhere =
        (g, tick) -> g.x = tick.number() == 50 || tick.number() == 95 ? 500 : g.x + 170 * tick.dt();
    Simulation<Globe> rain =
        (g, tick) -> {
          g.y -= 300 * tick.dt();
          if (g.y < -200) {
            g.y = 600;
            g.x = (g.x + 130) % 400;
          }
        };
    for (Simulation<Globe> game : List.of(fromZero, oneRespawn, deathsAnywhere, rain)) {
      assertThat(examine(game).toString()).contains("[Teleport]");
      assertThat(examine(game).toString()).doesNotContain("wrapFrom");
    }
  }
}
