package dev.midtick.internal.ops;

import dev.midtick.SnapshotBuffer;
import dev.midtick.internal.snapshot.SavedStateRing;

/** The {@link SnapshotBuffer} that users get. */
final class SnapshotRing<T> implements SnapshotBuffer<T> {
  private final SavedStateRing states;

  SnapshotRing(SavedStateRing states) {
    this.states = states;
  }

  @Override
  public void capture(long tick, T state) {
    states.capture(tick, state);
  }

  @Override
  public void restore(long tick) {
    states.get(tick).restore();
  }

  @Override
  public boolean contains(long tick) {
    return states.contains(tick);
  }
}
