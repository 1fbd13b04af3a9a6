package dev.midtick.internal.snapshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The latest saved states of one game, by tick number. */
public final class SavedStateRing {
  private final SnapshotTaker taker;
  private final int capacity;

  /** The held captures from the oldest on, starting at {@link #oldest}; then the spare ones. */
  private final List<Capture> captures = new ArrayList<>();

  private int oldest;
  private int held;
  private boolean ascending = true;

  private static final class Capture {
    SavedState state = new SavedState();
    long tick;
    boolean isLent;
  }

  /** Creates an empty ring. Its snapshots are made as they are needed. */
  public SavedStateRing(SnapshotTaker taker, int capacity) {
    if (capacity < 1) {
      throw new IllegalArgumentException("capacity must be at least 1, but is " + capacity);
    }
    this.taker = taker;
    this.capacity = capacity;
  }

  /** Saves {@code state} in place of an earlier capture of that tick, or else of the oldest. */
  public void capture(long tick, Object state) {
    int age = indexOf(tick);
    if (age < 0 && held == captures.size() && held < capacity) {
      // Until the ring is first full, the oldest capture is in slot 0.
      captures.add(new Capture());
    }
    Capture capture = at(age >= 0 ? age : held);
    SavedState newest = held == 0 ? null : at(held - 1).state;
    if (capture.isLent) {
      capture.state = new SavedState();
      capture.isLent = false;
    }
    taker.capture(state, capture.state, newest);
    ascending &= held == 0 || tick >= at(held - 1).tick;
    capture.tick = tick;
    if (age >= 0) {
      for (int i = age; i < held - 1; i++) {
        Collections.swap(captures, place(i), place(i + 1));
      }
    } else if (held == capacity) {
      oldest = place(1);
    } else {
      held++;
    }
  }

  /** Returns the state saved under {@code tick}, or throws and says which ticks are held. */
  public SavedState get(long tick) {
    int age = indexOf(tick);
    if (age < 0) {
      String holds =
          held == 0
              ? "It is empty."
              : "Its oldest capture is tick "
                  + at(0).tick
                  + " and its newest is tick "
                  + at(held - 1).tick
                  + ".";
      throw new IllegalArgumentException("The buffer does not hold tick " + tick + ". " + holds);
    }
    return at(age).state;
  }

  /** Returns the same, and never overwrites or clears it. */
  public SavedState lend(long tick) {
    SavedState state = get(tick);
    at(indexOf(tick)).isLent = true;
    return state;
  }

  /** Returns whether a state is saved under {@code tick}. */
  public boolean contains(long tick) {
    return indexOf(tick) >= 0;
  }

  /** Forgets the newest captures, back to one of {@code tick} or earlier. Keeps their buffers. */
  public void dropAfter(long tick) {
    while (held > 0 && at(held - 1).tick > tick) {
      held--;
    }
  }

  /** Lets go of all captures. */
  public void clear() {
    for (Capture capture : captures) {
      if (!capture.isLent) {
        capture.state.clear();
      }
    }
    captures.clear();
    oldest = 0;
    held = 0;
    ascending = true;
  }

  private int indexOf(long tick) {
    for (int age = held - 1; age >= 0; age--) {
      long found = at(age).tick;
      if (found == tick) {
        return age;
      } else if (ascending && found < tick) {
        break;
      }
    }
    return -1;
  }

  private int place(int age) {
    return (oldest + age) % captures.size();
  }

  private Capture at(int age) {
    return captures.get(place(age));
  }
}
