package dev.midtick;

import java.util.List;

/**
 * Copies, snapshots and comparisons of one state class. The processor generates the implementation:
 * {@code WorldOps} for {@code World}. An instance belongs to one thread at a time.
 *
 * <p>The copying methods create objects through a no-arg constructor, a record's canonical
 * constructor or a copy constructor, and copy into what final fields hold. Where that cannot give
 * an equal object they throw {@link IllegalStateException} with the field's path.
 *
 * @param <T> the root of the state
 */
public interface StateOps<T> extends LerpOps<T> {
  /** Returns a deep copy with the same aliases and cycles. */
  T copy(T source);

  /** Makes {@code target} equal to {@code source}, reusing the objects that it holds. */
  void copyInto(T source, T target);

  /**
   * Makes {@code out} equal to {@code to}, with its blended fields {@code alpha} of the way from
   * {@code from} to {@code to}. Objects are paired by their position in the graph.
   */
  void lerp(T from, T to, float alpha, T out);

  /** Returns an empty snapshot. */
  Snapshot<T> newSnapshot();

  /** Returns an empty buffer that holds up to {@code capacity} snapshots. */
  SnapshotBuffer<T> newSnapshotBuffer(int capacity);

  /** Returns a hash of all saved state that is the same on every JVM and in every run. */
  long checksum(T state);

  /** Returns the fields in which two states differ, or an empty list if they are equal. */
  List<Difference> diff(T a, T b);
}
