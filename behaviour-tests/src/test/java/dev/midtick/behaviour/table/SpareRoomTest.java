package dev.midtick.behaviour.table;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Snapshot;
import dev.midtick.annotation.GameState;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Arrays that end in nulls, or hold nothing else, are compared and stored in a shorter way. */
class SpareRoomTest {
  @GameState
  static final class Shelves {
    final String[][] all = {{}, new String[3], new String[3], new String[64], new String[65]};
  }

  @Test
  void restoreUndoesAChangeAtAnyPlace() {
    Random random = new Random(1);
    Shelves shelves = new Shelves();
    Snapshot<Shelves> saved = new SpareRoomTest_ShelvesOps().newSnapshot();
    for (int round = 0; round < 500; round++) {
      change(shelves, random);
      String expected = Arrays.deepToString(shelves.all);
      saved.capture(shelves);
      change(shelves, random);

      saved.restore();

      assertThat(Arrays.deepToString(shelves.all)).isEqualTo(expected);
    }
  }

  private static void change(Shelves shelves, Random random) {
    String[] shelf = shelves.all[1 + random.nextInt(4)];
    if (random.nextBoolean()) {
      Arrays.fill(shelf, null);
    } else {
      shelf[random.nextInt(shelf.length)] = "item " + random.nextInt(9);
    }
  }
}
