package dev.midtick.internal.loop;

import dev.midtick.internal.snapshot.SavedStateRing;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** The state and the clock as they were at the start of each of the latest ticks. */
final class History {
  private final int capacity;
  private final Clock clock;
  private final SavedStateRing states;

  /** A ring that grows to {@link #capacity}. The next mark goes at {@link #head}. */
  private final List<Clock.Mark> marks = new ArrayList<>();

  private int head;
  private int size;

  History(int capacity, SnapshotTaker taker, Clock clock) {
    this.capacity = capacity;
    this.clock = clock;
    states = new SavedStateRing(taker, Math.max(1, capacity));
  }

  int size() {
    return size;
  }

  void beforeTick(Object state) {
    if (capacity == 0) {
      return;
    }
    states.capture(clock.ticks(), state);
    if (head == marks.size()) {
      marks.add(new Clock.Mark());
    }
    clock.save(marks.get(head));
    head = (head + 1) % capacity;
    size = Math.min(capacity, size + 1);
  }

  /** Goes back by at least one tick. */
  void rewind(int ticks) {
    if (ticks > size) {
      throw new IllegalArgumentException(
          "ticks is "
              + ticks
              + ", but only "
              + size
              + " can be rewound. Ask rewindableTicks() first"
              + (ticks > capacity ? ", or keep more with the builder's history(...)." : "."));
    }
    long tick = clock.ticks() - ticks;
    states.get(tick).restore();
    states.dropAfter(tick - 1);
    head = Math.floorMod(head - ticks, capacity);
    size -= ticks;
    clock.restore(marks.get(head));
  }

  void clear() {
    states.clear();
    head = 0;
    size = 0;
  }
}
