package dev.midtick.benchmarks.cost;

import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.benchmarks.speed.Subject;
import dev.midtick.benchmarks.state.Scene;
import org.openjdk.jol.info.GraphStats;

/**
 * The sizes of a state and its snapshots in bytes, spare capacity included.
 *
 * @param state the state's own objects
 * @param buffered one more snapshot in a buffer, after every entity has moved. A buffer's snapshots
 *     share an object table
 * @param lone a snapshot with its object table
 */
public record Memory(long state, long buffered, long lone) {
  private static final int TICKS = 10;

  /** Measures with JOL, which needs {@code -Djol.magicFieldOffset=true} to enter lambdas. */
  public static <T extends Scene<T>> Memory of(Subject<T> subject) {
    StateOps<T> ops = subject.ops();
    T state = subject.state();
    Snapshot<T> snapshot = ops.newSnapshot();
    for (int tick = 0; tick < TICKS; tick++) {
      subject.tick();
      snapshot.capture(state);
    }
    SnapshotBuffer<T> buffer = ops.newSnapshotBuffer(2);
    buffer.capture(0, state);
    // The walk enters classes and fills their caches, which must not count as growth later.
    size(ops, state, snapshot, buffer);
    long withOne = size(ops, state, buffer);
    long lone = size(ops, state, snapshot) - size(ops, state);
    // Snapshots share what is the same, so one of an unchanged state would cost next to nothing.
    state.move();
    buffer.capture(1, state);
    return new Memory(size(state), size(ops, state, buffer) - withOne, lone);
  }

  static long size(Object... roots) {
    return GraphStats.parseInstance(roots).totalSize();
  }
}
