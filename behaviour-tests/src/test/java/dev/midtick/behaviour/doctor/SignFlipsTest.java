package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.annotation.Interpolate.As.SCALE;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.behaviour.doctor.Ward.Vec2;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** When the doctor suggests {@code As.SCALE}. */
final class SignFlipsTest {
  @GameState
  static final class Walker {
    @Interpolate float scaleX = 1;
    @Interpolate float facing = 1;
    @Interpolate final Vec2 scale = new Vec2(2, 2);
    @Interpolate final float[] scales = {1, 1, 1};
    @Interpolate float vx = 40;
    @Interpolate float steer = 1;
    @Interpolate float scaleSpeed = 1;
    float unblendedScale = 1;

    @Interpolate(SCALE)
    float declaredScaleX = 1;

    @Interpolate(SCALE)
    final Vec2 declaredScale = new Vec2(2, 2);

    @Interpolate(SCALE)
    final float[] declaredScales = {1, 1, 1};
  }

  private static GameLoop.Builder<Walker> loopOf(Simulation<Walker> game) {
    return GameLoop.builder(new SignFlipsTest_WalkerOps(), new Walker(), game).tickRate(10);
  }

  private static List<Finding> examine(Simulation<Walker> game) {
    return Doctor.examine(loopOf(game).mode(Mode.LOOK_AHEAD).build(), 40);
  }

  /** Turns round once a second. */
  private static int side(Tick tick) {
    return tick.number() / 10 % 2 == 0 ? 1 : -1;
  }

  @Test
  void flippedScaleIsFoundUntilItIsDeclared() {
    assertOnly(
        examine((w, tick) -> w.scaleX = side(tick)),
        "[SignFlips] scaleX",
        "from 1 to -1 in tick 10",
        "@Interpolate(As.SCALE)");
    assertThat(examine((w, tick) -> w.declaredScaleX = side(tick))).isEmpty();
  }

  @Test
  void axisOfAVectorAndElementOfAnArrayAreFoundUntilTheyAreDeclared() {
    assertOnly(examine((w, tick) -> w.scale.x = 2 * side(tick)), "[SignFlips] scale", "2 to -2");
    assertThat(examine((w, tick) -> w.declaredScale.x = 2 * side(tick))).isEmpty();
    assertOnly(examine((w, tick) -> w.scales[1] = side(tick)), "[SignFlips] scales[1]");
    assertThat(examine((w, tick) -> w.declaredScales[1] = side(tick))).isEmpty();
  }

  @Test
  void facingAndScaleThatBreathesAreFound() {
    assertOnly(examine((w, tick) -> w.facing = side(tick)), "[SignFlips] facing");
    assertOnly(
        examine((w, tick) -> w.scaleX = side(tick) * (1 + (float) Math.sin(tick.time() * 4) / 10)),
        "[SignFlips] scaleX");
  }

  static Stream<Named<Simulation<Walker>>> correctGames() {
    return Stream.of(
        Named.of("a coin that spins", (w, tick) -> w.scaleX = spin(tick, 3)),
        Named.of("a coin that spins fast", (w, tick) -> w.scaleX = spin(tick, 25)),
        Named.of(
            "a coin that spins by the tick",
            (w, tick) -> w.scaleX = (float) Math.cos(tick.number() * Math.PI / 3)),
        Named.of(
            "a card that turns over within a tick",
            (w, tick) ->
                w.scaleX = Math.max(-1, Math.min(1, w.scaleX + 20 * side(tick) * tick.dt()))),
        Named.of("a velocity that bounces", (w, tick) -> w.vx = 40 * side(tick)),
        Named.of("a wheel that is turned", (w, tick) -> w.steer = side(tick)),
        Named.of("a facing in degrees", (w, tick) -> w.facing = 90 * side(tick)),
        Named.of("a rate of growth", (w, tick) -> w.scaleSpeed = side(tick)),
        Named.of("a scale that is not blended", (w, tick) -> w.unblendedScale = side(tick)),
        Named.of("a scale that jumps", (w, tick) -> w.scaleX = 2 + side(tick)));
  }

  private static float spin(Tick tick, double speed) {
    return (float) Math.cos(speed * (tick.time() + tick.dt()));
  }

  @ParameterizedTest
  @MethodSource("correctGames")
  void otherChangeOfSignHasNoFinding(Simulation<Walker> game) {
    assertThat(examine(game)).isEmpty();
  }

  private GameLoop<Walker> loop;

  @Test
  void flipInATickThatSnapsHasNoFinding() {
    Simulation<Walker> game =
        (w, tick) -> {
          if (w.scaleX != side(tick)) {
            w.scaleX = side(tick);
            loop.snap(w);
          }
        };
    loop = loopOf(game).build();
    assertThat(Doctor.examine(loop, 40)).isEmpty();
  }
}
