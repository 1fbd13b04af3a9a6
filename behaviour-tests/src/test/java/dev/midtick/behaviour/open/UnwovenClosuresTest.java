package dev.midtick.behaviour.open;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Anonymous classes in a game that is not woven. */
@SuppressWarnings("UnsavedClosure") // These show what happens when the warning is ignored.
class UnwovenClosuresTest {
  @GameState
  static class Queue {
    final List<Integer> waiting = new ArrayList<>(List.of(3, 1, 2));
    int favourite = 2;
    Comparator<Integer> order;
    Runnable alarm;

    final Runnable idle =
        new Runnable() {
          @Override
          public void run() {}
        };

    void putFavouriteFirst() {
      order =
          new Comparator<>() {
            @Override
            public int compare(Integer a, Integer b) {
              return Boolean.compare(b == favourite, a == favourite);
            }
          };
    }
  }

  private final StateOps<Queue> ops = new UnwovenClosuresTest_QueueOps();
  private final Queue queue = new Queue();

  @Test
  void aComparatorWithNoFieldsIsSavedAndCopied() {
    Snapshot<Queue> before = ops.newSnapshot();
    queue.putFavouriteFirst();
    Comparator<Integer> order = queue.order;
    before.capture(queue);
    queue.order = null;
    before.restore();
    Queue copy = ops.copy(queue);
    copy.waiting.sort(copy.order);

    assertThat(queue.order).isSameInstanceAs(order);
    assertThat(copy.waiting).containsExactly(2, 3, 1).inOrder();
  }

  @Test
  void aRunnableWithACounterIsRefusedAndWeavingIsNamed() {
    queue.alarm =
        new Runnable() {
          int rings;

          @Override
          public void run() {
            rings = rings % 3 + 1;
          }
        };
    assertRefusedAtAlarm();
  }

  @Test
  void aRunnableThatUsesWhatItCapturedIsRefused() {
    int[] rings = {0};
    queue.alarm =
        new Runnable() {
          @Override
          public void run() {
            rings[0]++;
          }
        };
    assertRefusedAtAlarm();
  }

  private void assertRefusedAtAlarm() {
    assertThat(assertThrows(IllegalStateException.class, () -> ops.checksum(queue)))
        .hasMessageThat()
        .containsMatch("Queue.alarm.*-Amidtick.weave");
  }
}
