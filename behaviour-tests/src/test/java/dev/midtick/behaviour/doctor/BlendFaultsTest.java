package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.TICKS;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static dev.midtick.behaviour.doctor.Clinic.examine;
import static dev.midtick.behaviour.doctor.Clinic.headings;

import dev.midtick.Simulation;
import dev.midtick.behaviour.doctor.Ward.Crate;
import dev.midtick.behaviour.doctor.Ward.Shot;
import dev.midtick.behaviour.doctor.Ward.Spot;
import dev.midtick.behaviour.doctor.Ward.Vec2;
import org.junit.jupiter.api.Test;

final class BlendFaultsTest {
  @Test
  void positionWithoutInterpolateIsFound() {
    assertOnly(
        examine((w, tick) -> w.crate.x += 30 * tick.dt()), "[NotBlended] crate.x", "@Interpolate");
  }

  @Test
  void positionIsFoundBesideABlendedOneOfTheSameSpeed() {
    Simulation<Ward> game =
        (w, tick) -> {
          w.x += 30 * tick.dt();
          w.crate.x += 30 * tick.dt();
        };
    assertOnly(examine(game), "[NotBlended] crate.x");
  }

  @Test
  void replacedVectorsAndRecordsAreNamedByTheirField() {
    Simulation<Ward> game =
        (w, tick) -> {
          for (Crate crate : w.crates) {
            crate.position = new Vec2(crate.position.x + tick.dt(), crate.position.y + tick.dt());
            crate.location = new Spot(0, crate.location.y() + tick.dt());
            crate.hitBox.x = crate.position.x;
          }
        };
    assertThat(headings(examine(game)))
        .containsExactly("[NotBlended] crates[0].position", "[NotBlended] crates[0].location");
  }

  @Test
  void boxThatIsTheOnlyPositionIsFound() {
    assertOnly(examine((w, tick) -> w.crate.hitBox.y += tick.dt()), "[NotBlended] crate.hitBox.y");
  }

  @Test
  void scratchBoxThatFlickersBetweenUnusedAndATileIsNotFound() {
    Simulation<Ward> game =
        (w, tick) -> w.ship.shadow.x = tick.number() % 2 == 0 ? -1 : (int) (20 + tick.number() / 4);
    assertThat(examine(game)).isEmpty();
  }

  @Test
  void positionIsFoundUnlessTheTickCopiesItToBlendedFields() {
    Simulation<Ward> move = (w, tick) -> w.position.x += 30 * tick.dt();
    Simulation<Ward> moveAndCopy =
        (w, tick) -> {
          move.tick(w, tick);
          w.x = w.position.x;
        };
    assertOnly(examine(move), "[NotBlended] position");
    assertThat(examine(moveAndCopy)).isEmpty();
  }

  @Test
  void integerStepWithoutDtOrInterpolateHasBothFaults() {
    assertThat(headings(examine((w, tick) -> w.crate.y++)))
        .containsExactly("[IgnoresDt] crate.y", "[NotBlended] crate.y");
  }

  @Test
  void degreesThatWrapAreFound() {
    assertOnly(
        examine((w, tick) -> w.spin = (w.spin + 250 * tick.dt()) % 360),
        "[AngleWraps] spin",
        "from 350 to 15",
        "in degrees",
        "@Interpolate(DEGREES)");
  }

  @Test
  void wrapInTheFirstTickIsFound() {
    assertOnly(
        examine((w, tick) -> w.spin = (w.spin + 360 - 10 * tick.dt()) % 360),
        "[AngleWraps] spin",
        "from 0 to 359 in tick 0");
  }

  @Test
  void radiansThatWrapBackwardsAreFound() {
    assertOnly(
        examine(
            (w, tick) -> w.spin = (float) Math.IEEEremainder(w.spin - 2 * tick.dt(), 2 * Math.PI)),
        "[AngleWraps] spin",
        "in radians");
  }

  @Test
  void teleportWithoutASnapIsFound() {
    assertOnly(
        examine((w, tick) -> w.x += 40 * tick.dt() + (tick.number() == 12 ? 500 : 0)),
        "[Teleport] x",
        "504 in tick 12",
        "loop.snap",
        "snapAbove");
  }

  @Test
  void teleportInTheFirstOrLastTickIsFound() {
    for (int at : new int[] {0, TICKS - 1}) {
      assertOnly(
          examine((w, tick) -> w.x += 40 * tick.dt() + (tick.number() == at ? 500 : 0)),
          "[Teleport] x");
    }
  }

  @Test
  void teleportFromRestIsFoundOnceForAnObjectAndItsParts() {
    Simulation<Ward> game =
        (w, tick) -> {
          w.ship.pos = tick.number() == 5 ? new Vec2(300, 200) : w.ship.pos;
          w.ship.turret.x = w.ship.pos.x;
        };
    assertOnly(examine(game), "[Teleport] ship.pos");
  }

  @Test
  void screenWrapSuggestsWrap() {
    assertOnly(examine((w, tick) -> w.x = (w.x + 200 * tick.dt()) % 360), "[Teleport] x", "wrap =");
  }

  @Test
  void elementOfABlendedArrayIsFound() {
    assertOnly(
        examine((w, tick) -> w.xs[3] = (w.xs[3] + 200 * tick.dt()) % 400), "[Teleport] xs[3]");
  }

  @Test
  void poolSlotReusedWithoutANewGenerationIsFound() {
    Simulation<Ward> game =
        (w, tick) -> {
          Shot shot = w.pool[2];
          shot.x = shot.alive ? shot.x + 200 * tick.dt() : 0;
          shot.alive = shot.x < 300;
        };
    assertOnly(examine(game), "[Teleport] pool[2].x", "@Generation");
  }
}
