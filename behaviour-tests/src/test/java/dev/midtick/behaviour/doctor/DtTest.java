package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.TICKS;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static dev.midtick.behaviour.doctor.Clinic.examine;
import static dev.midtick.behaviour.doctor.Clinic.loopOf;

import dev.midtick.Doctor;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.behaviour.doctor.Ward.Ship;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

final class DtTest {
  private static final Simulation<Ward> FIVE_A_TICK = (w, tick) -> w.x += 5;

  @Test
  void motionThatIgnoresDtNamesXAndSuggestsLookAhead() {
    assertOnly(examine(FIVE_A_TICK), "[IgnoresDt] x", "LOOK_AHEAD", "by 5 with", "strays");
    assertOnly(
        Doctor.examine(loopOf(FIVE_A_TICK).mode(Mode.INTERPOLATE).build(), 3), "[IgnoresDt] x");
  }

  @Test
  void inLookAheadThatGameMovesEvenlyAndHasNoFinding() {
    GameLoop<Ward> loop = loopOf(FIVE_A_TICK).mode(Mode.LOOK_AHEAD).build();
    assertThat(Doctor.examine(loop, TICKS)).isEmpty();

    for (int frame = 1; frame <= 20; frame++) {
      float expected = frame;
      loop.update(0.02);
      loop.render(w -> assertThat(w.x).isWithin(1e-4f).of(expected));
    }
  }

  @Test
  void hitBoxesAndOtherElementsAddNoFinding() {
    Simulation<Ward> game =
        (w, tick) -> {
          for (Ship ship : w.ships) {
            ship.pos.x += 3;
            ship.bounds.x += 3;
            ship.turret.x = ship.pos.x;
            ship.shadow.x = ship.pos.x + 2;
          }
        };
    assertOnly(examine(game), "[IgnoresDt] ships[0].pos");
  }

  @Test
  void easingByAFixedShareIsFound() {
    assertOnly(examine((w, tick) -> w.x += (500 - w.x) * 0.1f), "[IgnoresDt] x");
  }

  @Test
  void dragPerTickNamesTheVelocity() {
    Simulation<Ward> game =
        (w, tick) -> {
          w.vx = tick.number() == 0 ? 300 : w.vx * 0.95f;
          w.x += w.vx * tick.dt();
        };
    assertOnly(examine(game), "[IgnoresDt] vx");
  }

  @Test
  void dragOnOneAxisIsFoundBesideGravityOnAnother() {
    assertOnly(
        examine(falling(dt -> 0.9)),
        "[IgnoresDt] ship.velocity",
        "changes by 0.2952 on one axis",
        "and by 0.2952 with");
    assertThat(examine(falling(dt -> Math.pow(0.35, dt)))).isEmpty();
  }

  private static Simulation<Ward> falling(DoubleUnaryOperator drag) {
    return (w, tick) -> {
      Ward.Vec2 velocity = w.ship.velocity;
      velocity.x = tick.number() == 0 ? 5 : velocity.x * (float) drag.applyAsDouble(tick.dt());
      velocity.y -= 20 * tick.dt();
    };
  }

  @Test
  void renderTickThatStraysIsMeasured() {
    assertOnly(
        examine((w, tick) -> w.x += tick.isPredicted() ? 0 : 80 * tick.dt()),
        "[Strays] x",
        "moves by 8",
        "strays 4 from");
  }

  @Test
  void motionByTheTimeStraysOnlyWhereThereIsARenderTick() {
    Simulation<Ward> game = (w, tick) -> w.x = (float) (100 * tick.time());

    assertOnly(examine(game), "[Strays] x", "tick.time() + tick.dt()");
    assertThat(Doctor.examine(loopOf(game).mode(Mode.INTERPOLATE).build(), TICKS)).isEmpty();
  }

  @Test
  void infinityFromATinyDtIsFound() {
    assertOnly(
        examine((w, tick) -> w.timer = 1000f / (int) (tick.dt() * 1000)),
        "[TinyTick] timer",
        "Infinity",
        "Guard");
  }

  @Test
  void nanIsNamedOnceAndBeforeThePositionThatItSpoils() {
    Simulation<Ward> game =
        (w, tick) -> {
          for (Ship ship : w.ships) {
            float moved = (ship.pos.x + 10 + 50 * tick.dt()) - (ship.pos.x + 10);
            ship.wobble.x = moved / Math.abs(moved);
            ship.pos.x += ship.wobble.x * 50 * tick.dt();
            ship.bounds.x = ship.pos.x;
          }
        };
    assertOnly(examine(game), "[TinyTick] ships[0].wobble", "NaN", "Also: ships[0].pos");
  }

  @Test
  void exceptionFromATinyDtIsAFinding() {
    assertOnly(
        examine((w, tick) -> w.frames = 1000 / (int) (tick.dt() * 1000)),
        "[TinyTick]",
        "ArithmeticException",
        "DtTest.java");
  }
}
