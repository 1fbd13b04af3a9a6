package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static dev.midtick.behaviour.doctor.Clinic.headings;

import dev.midtick.Doctor;
import dev.midtick.GameLoop;
import java.util.List;
import java.util.Map;
import java.util.Spliterators;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** What the doctor cannot examine is a finding, and never an exception. */
final class UnexaminableTest {
  private final Keep keep = new Keep();

  @Test
  void objectThatCannotBeSavedIsNamed() {
    keep.anything = new StringJoiner("");

    assertOnly(keep.examine((k, tick) -> k.score++), "[NotExamined]", "Keep.anything");
    assertThat(keep.score).isEqualTo(0);
  }

  @Test
  void soIsOneThatALaterTickMakes() {
    assertOnly(
        keep.examine((k, tick) -> k.anything = ++k.score == 9 ? new StringJoiner("") : null),
        "[NotExamined]",
        "StringJoiner");
    assertThat(keep.score).isEqualTo(0);
  }

  @Test
  void tableThatCannotBeRestoredIsNamedOnce() {
    Map<Integer, Integer> table = new ConcurrentHashMap<>();
    keep.anything = table;

    assertOnly(
        keep.examine((k, tick) -> table.put(17 * k.score++, 0)), "[NotExamined]", "Keep.anything");
  }

  @Test
  void anonymousClassOfTheJdkIsNotBlamedOnWeaving() {
    keep.anything = Spliterators.iterator(List.of(1).spliterator());

    assertOnly(keep.examine((k, tick) -> k.score++), "[NotExamined]", "one of the JDK types");
  }

  @Test
  void errorInATickIsAFindingAndItsWritesAreTakenBack() {
    assertThat(headings(keep.examine((k, tick) -> k.score = descend(k.level.visits++))))
        .containsExactly("[Throws]");
    assertThat(keep.level.visits).isEqualTo(0);
  }

  @Test
  void drawCodeThatThrowsIsAFinding() {
    GameLoop<Keep> loop = GameLoop.builder(new KeepOps(), keep, (k, tick) -> k.score++).build();

    assertOnly(
        Doctor.examine(loop, 5, k -> k.guards.remove(9)), "[Throws]", "IndexOutOfBoundsException");
  }

  private static int descend(int depth) {
    return depth < 0 ? 0 : 1 + descend(depth + 1);
  }
}
