package dev.midtick.internal.ops;

import dev.midtick.SnapshotBuffer;
import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.snapshot.SavedStateRing;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.type.TypeRegistry;

/** The {@link SnapshotBuffer} that users get. */
final class SnapshotRing<T> implements SnapshotBuffer<T> {
  private final SavedStateRing states;
  private final FastChecksum checksum;

  SnapshotRing(TypeRegistry types, int capacity) {
    states = new SavedStateRing(new SnapshotTaker(types), capacity);
    checksum = new FastChecksum(types);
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

  @Override
  public long checksum(long tick) {
    return checksum.of(states.get(tick));
  }
}
