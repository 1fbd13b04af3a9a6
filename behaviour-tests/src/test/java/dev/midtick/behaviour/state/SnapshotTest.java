package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.state.Bag.OPS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import dev.midtick.behaviour.state.Bag.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  @Test
  void chainOfAMillionObjectsOverflowsNoStack() {
    Bag bag = new Bag();
    Cell last = new Cell();
    Cell head = last;
    for (int i = 1; i < 1_000_000; i++) {
      Cell cell = new Cell(i);
      cell.next = head;
      head = cell;
    }
    bag.cells.add(head);
    Snapshot<Bag> snapshot = bag.snapshot();
    Bag copy = OPS.copy(bag);

    last.value = 1;
    assertThat(OPS.diff(bag, copy).get(0).path()).endsWith(".next.next.value");
    head.next = null;
    snapshot.restore();

    assertThat(last.value).isEqualTo(0f);
    assertThat(head.next.id).isEqualTo(999_998);
  }

  @Test
  @SuppressWarnings("UnsavedClosure") // It is wrong on purpose.
  void anonymousSubclassIsRefusedWithItsPathAndTheSnapshotKeepsWhatItHeld() {
    Bag bag = new Bag();
    bag.cells.add(new Cell(1));
    Snapshot<Bag> snapshot = bag.snapshot();
    bag.cells.get(0).next = new Cell(2) {};

    for (Runnable use :
        List.<Runnable>of(
            () -> snapshot.capture(bag), () -> OPS.copy(bag), () -> OPS.checksum(bag))) {
      assertThat(assertThrows(IllegalStateException.class, use::run))
          .hasMessageThat()
          .containsMatch("Bag.cells\\[0].next.*named");
    }
    snapshot.restore();

    assertThat(bag.cells.get(0).next).isNull();
  }

  @Test
  @SuppressWarnings("UnsavedClosure") // It is wrong on purpose.
  void objectThatLeftTheStateIsNoLongerLookedAt() {
    Bag bag = new Bag();
    Cell gone = new Cell(1);
    gone.next = gone;
    bag.cells.add(gone);
    Snapshot<Bag> snapshot = bag.snapshot();
    bag.cells.clear();
    gone.next = new Cell() {};

    snapshot.capture(bag);
    gone.value = 4;
    snapshot.restore();

    assertThat(gone.value).isEqualTo(4f);
  }

  @Test
  void emptySnapshotSaysSo() {
    assertThat(assertThrows(IllegalStateException.class, OPS.newSnapshot()::restore))
        .hasMessageThat()
        .contains("capture");
  }

  @Test
  void bufferKeepsTheNewestCapturesAndNamesItsRange() {
    Bag bag = new Bag();
    bag.count = new AtomicInteger();
    SnapshotBuffer<Bag> buffer = OPS.newSnapshotBuffer(3);
    for (int tick : new int[] {0, 1, 2, 3, 1, 4}) {
      bag.count.addAndGet(10);
      buffer.capture(tick, bag);
    }

    buffer.restore(1);

    assertThat(bag.count.get()).isEqualTo(50);
    assertThat(IntStream.range(0, 5).filter(buffer::contains).boxed().toList())
        .containsExactly(1, 3, 4);
    assertThat(assertThrows(IllegalArgumentException.class, () -> buffer.restore(2)))
        .hasMessageThat()
        .contains("tick 2");
    assertThrows(IllegalArgumentException.class, () -> OPS.newSnapshotBuffer(0));
  }

  @Property(seed = "7", tries = 40)
  @SuppressWarnings("ReferenceEquality") // A restore must bring back the same objects.
  void everyHeldTickComesBackWhateverCameAndWent(@ForAll long seed) {
    Random random = new Random(seed);
    Bag bag = new Bag();
    SnapshotBuffer<Bag> buffer = OPS.newSnapshotBuffer(4);
    List<Long> checksums = new ArrayList<>();
    List<List<Cell>> members = new ArrayList<>();
    for (int tick = 0; tick < 40; tick++) {
      churn(bag.cells, random);
      buffer.capture(tick, bag);
      checksums.add(OPS.checksum(bag));
      members.add(List.copyOf(bag.cells));
      int back = Math.max(0, tick - random.nextInt(4));

      churn(bag.cells, random);
      buffer.restore(back);

      assertThat(OPS.checksum(bag)).isEqualTo(checksums.get(back));
      assertThat(
              IntStream.range(0, bag.cells.size())
                  .allMatch(i -> bag.cells.get(i) == members.get(back).get(i)))
          .isTrue();
    }
  }

  private static void churn(List<Cell> cells, Random random) {
    for (int step = 0; step < 12; step++) {
      int at = random.nextInt(cells.size() + 1);
      int kind = at == cells.size() ? 0 : random.nextInt(12);
      switch (kind) {
        case 0, 1, 2 ->
            cells.addAll(
                at,
                Stream.generate(() -> new Cell(random.nextInt()))
                    .limit(random.nextInt(9))
                    .toList());
        case 3 -> cells.subList(at, Math.min(cells.size(), at + random.nextInt(20))).clear();
        case 4 -> Collections.swap(cells, at, cells.size() - 1);
        case 5 -> Collections.shuffle(cells, random);
        case 6, 7, 8 -> cells.get(at).next = cells.get(random.nextInt(cells.size()));
        case 9 -> cells.add(cells.get(at));
        default -> cells.get(at).value++;
      }
    }
  }
}
