package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static dev.midtick.behaviour.doctor.Clinic.headings;
import static dev.midtick.behaviour.doctor.Clinic.loopOf;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.Simulation;
import dev.midtick.behaviour.doctor.Ward.Ship;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnsavedStatic") // The fault to be found.
final class UnrepeatableTest {
  private static int counter;

  private static List<Finding> examine(Simulation<Ward> game) {
    return examine(game, Clinic.TICKS);
  }

  /** Leaves out the causes, which {@link SurvivingWritesTest} is about. */
  private static List<Finding> examine(Simulation<Ward> game, int ticks) {
    return Doctor.examine(loopOf(game).build(), ticks).stream()
        .filter(finding -> !finding.toString().startsWith("[SurvivesUndo]"))
        .toList();
  }

  @Test
  void unsavedStaticCounterAddedToXNamesX() {
    assertOnly(examine((w, tick) -> w.x += ++counter), "[Unrepeatable] x", "tick 0", "@GameState");
  }

  @Test
  void transientFieldThatFeedsStateIsFound() {
    assertOnly(examine((w, tick) -> w.score = w.unsaved++), "[Unrepeatable] score", "transient");
  }

  @Test
  void counterThatCyclesIsFoundWhateverItsPeriod() {
    for (int period : new int[] {2, 3, 8, 16, 17}) {
      Simulation<Ward> game = (w, tick) -> w.score = w.unsaved++ % period;
      assertOnly(examine(game, 16), "[Unrepeatable] score");
    }
  }

  @Test
  void sharedGeneratorIsFound() {
    assertOnly(
        examine((w, tick) -> w.timer = w.sharedRandom.nextFloat()),
        "[Unrepeatable] timer",
        "@Shared");
  }

  @Test
  void unseededRandomnessIsFound() {
    assertOnly(
        examine((w, tick) -> w.ship.pos.y += (float) Math.random()),
        "[Unrepeatable] ship.pos.y",
        "GameRandom");
  }

  @Test
  void wallClockReadInOneTickAloneIsFound() {
    assertOnly(
        examine((w, tick) -> w.stamp = tick.number() == 20 ? System.currentTimeMillis() : w.stamp),
        "[Unrepeatable] stamp",
        "tick 20",
        "tick.time()");
  }

  @Test
  void allElementsOfAListAndWhatFollowsThemMakeOneFinding() {
    Simulation<Ward> game =
        (w, tick) -> {
          for (Ship ship : w.ships) {
            ship.pos.x += w.sharedRandom.nextFloat();
            ship.shadow.x = ship.pos.x - 8;
          }
        };
    assertOnly(examine(game), "[Unrepeatable] ships[0].pos.x", "Also: ships[0].shadow.x.");
  }

  @Test
  void twoCausesMakeTwoFindings() {
    Simulation<Ward> game =
        (w, tick) -> {
          w.score = w.unsaved++;
          w.timer = w.sharedRandom.nextFloat();
        };
    assertThat(headings(examine(game)))
        .containsExactly("[Unrepeatable] score", "[Unrepeatable] timer");
  }

  @Test
  void removalNamesTheListAndNotTheElementsThatShift() {
    Simulation<Ward> game =
        (w, tick) -> {
          if (tick.number() == 3 && w.unsaved++ == 0) {
            w.ships.remove(1);
          }
        };
    assertOnly(examine(game), "[Unrepeatable] ships", "size 5, then size 6");
  }

  @Test
  void shuffleNamesTheList() {
    assertOnly(
        examine((w, tick) -> Collections.shuffle(w.ships, w.sharedRandom)), "[Unrepeatable] ships");
  }

  @Test
  void findingsSurviveAnExceptionThatTheFaultCauses() {
    int[] level = new int[30];
    List<Finding> findings = examine((w, tick) -> w.score = level[w.unsaved++] + w.unsaved);

    assertThat(headings(findings)).containsExactly("[Unrepeatable] score", "[Throws]").inOrder();
    assertThat(findings.get(1).toString()).contains("ArrayIndexOutOfBoundsException");
  }
}
