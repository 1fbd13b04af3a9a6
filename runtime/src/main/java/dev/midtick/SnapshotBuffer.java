package dev.midtick;

/**
 * A fixed number of snapshots, kept by tick number. When it is full, a capture replaces the one
 * made longest ago.
 *
 * @param <T> the root of the state
 */
public interface SnapshotBuffer<T> {
  /** Saves {@code state} under {@code tick}, replacing an earlier capture of that tick. */
  void capture(long tick, T state);

  /**
   * Puts the state saved under {@code tick} back into the same objects.
   *
   * @throws IllegalArgumentException if the buffer does not hold that tick
   */
  void restore(long tick);

  /** Returns whether {@code tick} can be restored. */
  boolean contains(long tick);
}
