package dev.midtick.behaviour.table;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A copy looks closely at the first object of a class. The odd one here is always the last. */
class BulkCopyTest {
  @GameState
  static final class Shelf {
    final List<Box> boxes = new ArrayList<>();
  }

  static final class Box {
    final Label label;
    final boolean sharesLabel;
    final int[] slots;

    Box(boolean sharesLabel, int slots) {
      label = new Label();
      this.sharesLabel = sharesLabel;
      this.slots = new int[slots];
    }

    Box(Box other) {
      sharesLabel = other.sharesLabel;
      label = sharesLabel ? other.label : new Label();
      slots = new int[2];
    }
  }

  static final class Label {
    int number;
  }

  private final BulkCopyTest_ShelfOps ops = new BulkCopyTest_ShelfOps();

  private static Shelf shelfEndingIn(Box last) {
    Shelf shelf = new Shelf();
    shelf.boxes.addAll(List.of(new Box(false, 2), new Box(false, 2), last));
    last.label.number = 7;
    return shelf;
  }

  @Test
  void whatConstructorsMakeTakesTheValuesOfTheSource() {
    Shelf shelf = shelfEndingIn(new Box(false, 2));
    Shelf copy = ops.copy(shelf);
    assertEqualStates(shelf, copy);
    shelf.boxes.get(2).label.number++;
    assertThat(copy.boxes.get(2).label.number).isEqualTo(7);
  }

  @Test
  void finalFieldThatWouldBeSharedWithTheSourceIsAnError() {
    Shelf shelf = shelfEndingIn(new Box(true, 2));
    assertThat(assertThrows(IllegalStateException.class, () -> ops.copy(shelf)))
        .hasMessageThat()
        .contains("boxes[2].label");
  }

  @Test
  void finalArrayOfAnotherLengthIsAnError() {
    Shelf shelf = shelfEndingIn(new Box(false, 3));
    assertThat(assertThrows(IllegalStateException.class, () -> ops.copy(shelf)))
        .hasMessageThat()
        .contains("boxes[2].slots");
  }
}
