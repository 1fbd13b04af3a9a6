package dev.midtick.behaviour.doctor;

import static dev.midtick.behaviour.doctor.Clinic.TICKS;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static dev.midtick.behaviour.doctor.Clinic.loopOf;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class DrawTest {
  private static List<Finding> examineDraw(Consumer<Ward> draw) {
    return Doctor.examine(loopOf((w, tick) -> w.score++).build(), TICKS, draw);
  }

  @Test
  void counterRaisedByDrawCodeIsFound() {
    assertOnly(
        examineDraw(w -> w.ships.forEach(ship -> ship.age++)),
        "[DrawWrites] ships[0].age",
        "into the tick");
  }

  @Test
  void writeInOneTickAloneIsFound() {
    assertOnly(examineDraw(w -> w.x = w.score == 25 ? 1 : w.x), "[DrawWrites] x");
  }

  @Test
  void drawingFromTheGamesGeneratorIsFound() {
    assertOnly(examineDraw(w -> w.unsaved = w.random.nextInt()), "[DrawWrites] random");
  }

  @Test
  void sortingByDepthNamesTheListAlone() {
    assertOnly(
        examineDraw(w -> w.ships.sort(Comparator.comparing(ship -> -ship.pos.x))),
        "[DrawWrites] ships",
        "order");
  }

  @Test
  void removalNamesTheListAlone() {
    assertOnly(examineDraw(w -> w.ships.remove(0)), "[DrawWrites] ships", "size 6 to size 5");
  }
}
