package dev.midtick.internal.ops;

import dev.midtick.Snapshot;
import dev.midtick.internal.compare.Checksum;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;

/**
 * A {@link Snapshot} with an object table of its own.
 *
 * @param <T> the root of the state
 */
final class LoneSnapshot<T> implements Snapshot<T> {
  private final SnapshotTaker taker;
  private final SavedState saved = new SavedState();

  /** Creates an empty snapshot. */
  LoneSnapshot(SnapshotTaker taker) {
    this.taker = taker;
  }

  @Override
  public void capture(T state) {
    taker.capture(state, saved);
  }

  @Override
  public void restore() {
    saved.restore();
  }

  @Override
  public long checksum() {
    return Checksum.of(saved);
  }
}
