package dev.midtick.internal.loop;

import dev.midtick.internal.compare.Differ;
import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;

/**
 * Undoes what a game in a match writes to its state between ticks. No other peer has such a write,
 * and a rollback might erase it before any checksum showed it.
 */
final class OutsideWrites {
  private final SnapshotTaker taker;
  private final FastChecksum checksum;
  private final MatchHook hook;
  private final SavedState found = new SavedState();

  /** A game that writes in every frame would else pay for a diff in each. */
  private long quietUntil;

  OutsideWrites(SnapshotTaker taker, MatchHook hook) {
    this.taker = taker;
    this.hook = hook;
    checksum = new FastChecksum(taker.types());
  }

  /** Puts {@code expected} back if the state differs, and reports at most one such a second. */
  void undo(Object state, SavedState expected, long tick, int tickRate) {
    taker.capture(state, found, expected);
    if (found.sameAs(expected)) {
      return;
    }
    expected.restore();
    // A library's caches change when it is merely read, and are in no checksum.
    if (tick >= quietUntil && checksum.of(found) != checksum.of(expected)) {
      quietUntil = tick + tickRate;
      hook.writtenFromOutside(Differ.diff(found, expected));
    }
  }

  void release() {
    found.clear();
  }
}
