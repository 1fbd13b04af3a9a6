package dev.midtick.internal.loop;

import dev.midtick.internal.compare.Differ;
import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import java.util.List;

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

  /**
   * No checksum shows another shared object, so only a diff can. One that finds nothing, as when a
   * menu uses a global pool, makes the next wait twice as long.
   */
  private long sharedQuietUntil;

  private long sharedQuietSeconds = 1;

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
    // A library's caches change when it is merely read. Neither this nor a checksum sees them.
    boolean mayBeShared = tick >= sharedQuietUntil && found.firstChangedSince(expected) != null;
    expected.restore();
    if (tick >= quietUntil && (mayBeShared || checksum.of(found) != checksum.of(expected))) {
      List<FieldDifference> differences = Differ.diffWithShared(found, expected);
      if (mayBeShared && differences.isEmpty()) {
        sharedQuietUntil = tick + sharedQuietSeconds * tickRate;
        sharedQuietSeconds *= 2;
      } else {
        quietUntil = tick + tickRate;
        hook.writtenFromOutside(differences);
      }
    }
  }

  void release() {
    found.clear();
  }
}
