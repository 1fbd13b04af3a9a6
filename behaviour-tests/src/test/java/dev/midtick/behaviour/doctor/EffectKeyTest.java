package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.behaviour.doctor.Ward.Ship;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The doctor names a key in just those games in which the loop plays its effect again. */
final class EffectKeyTest {
  private interface KeyOf extends BiFunction<Ward, Tick, Object> {}

  private record Splash(float x) {}

  private record Hit(int shooter, int target) {}

  private record Bang(boolean isGuess) {}

  private enum Sound {
    SHOT
  }

  private int plays;

  private GameLoop<Ward> loopOf(Mode mode, KeyOf key) {
    Simulation<Ward> game =
        (w, tick) -> {
          w.x += 40 * tick.dt();
          if (tick.number() == 3) {
            tick.effect(key.apply(w, tick), unused -> plays++);
          }
        };
    return Clinic.loopOf(game).mode(mode).build();
  }

  private int playsIn(GameLoop<Ward> loop) {
    plays = 0;
    for (int frame = 0; frame < 30; frame++) {
      loop.update(0.02);
      loop.render(w -> {});
    }
    return plays;
  }

  private void assertFound(Mode mode, KeyOf key, String type, String cause) {
    GameLoop<Ward> loop = loopOf(mode, key);
    assertOnly(Doctor.examine(loop, 6), "[EffectKey] " + type, "in tick 3", cause, "tick.effect");
    assertThat(playsIn(loop)).isGreaterThan(1);
  }

  private void assertNotFound(Mode mode, KeyOf key) {
    GameLoop<Ward> loop = loopOf(mode, key);
    assertThat(Doctor.examine(loop, 6)).isEmpty();
    assertThat(playsIn(loop)).isEqualTo(1);
  }

  @Test
  void objectThatTheTickCreatesIsFoundWhereTicksArePredicted() {
    KeyOf newborn = (w, tick) -> new Ship();
    assertFound(Mode.LOOK_AHEAD, newborn, "Ship", "is not equal");
    assertFound(Mode.RENDER_TICK, newborn, "Ship", "is not equal");
    assertFound(Mode.ACCUMULATED_RENDER_TICK, newborn, "Ship", "is not equal");
    assertNotFound(Mode.INTERPOLATE, newborn);
  }

  @Test
  void keyThatTellsAPredictionFromTheRealTickIsFound() {
    assertFound(Mode.LOOK_AHEAD, (w, tick) -> new Bang(tick.isPredicted()), "Bang", "is not equal");
  }

  @Test
  void positionInAKeyIsFoundWhereTicksAreCutShort() {
    KeyOf position = (w, tick) -> new Splash(w.x);
    assertFound(Mode.RENDER_TICK, position, "Splash", "depends on dt");
    assertFound(Mode.RENDER_TICK, (w, tick) -> "at " + (int) w.x, "String", "depends on dt");
    assertNotFound(Mode.LOOK_AHEAD, position);
  }

  static Stream<Named<KeyOf>> goodKeys() {
    return Stream.of(
        Named.of("an enum constant", (w, tick) -> Sound.SHOT),
        Named.of("a record of ids", (w, tick) -> new Hit(1, 2)),
        Named.of("a built string", (w, tick) -> "shot " + tick.number()),
        Named.of("an object that is older than the tick", (w, tick) -> w.ship),
        Named.of("a list of such objects", (w, tick) -> List.of(w.ship, w.crate)));
  }

  @ParameterizedTest
  @MethodSource("goodKeys")
  void keyThatIsEqualInEachRunHasNoFinding(KeyOf key) {
    assertNotFound(Mode.RENDER_TICK, key);
    assertNotFound(Mode.LOOK_AHEAD, key);
  }

  @Test
  void effectsThatShorterRunsLackHaveNoFinding() {
    Simulation<Ward> passPosts =
        (w, tick) -> {
          float from = w.x;
          w.x += 40 * tick.dt();
          for (int post = (int) from + 1; post <= w.x; post++) {
            tick.effect(new Hit(0, post), unused -> plays++);
          }
        };
    assertThat(Clinic.examine(passPosts)).isEmpty();
  }

  @Test
  void shotThatHitsAnotherShipInEachRunHasNoFinding() {
    List<Finding> findings =
        Clinic.examine(
            (w, tick) -> tick.effect(w.ships.get((int) (50 * tick.dt())), unused -> plays++));
    assertThat(findings).isEmpty();
  }

  @Test
  void writeThatSurvivesIsFoundUntilItIsAnEffect() {
    assertOnly(
        Clinic.examine((w, tick) -> plays++),
        "[SurvivesUndo] simulation.(EffectKeyTest).plays",
        "tick.effect(key, ...)");
    assertThat(Clinic.examine((w, tick) -> tick.effect(Sound.SHOT, unused -> plays++))).isEmpty();
  }
}
