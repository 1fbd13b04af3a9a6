package dev.midtick;

/**
 * A fixed number of snapshots, kept by tick number. When it is full, a capture replaces the one
 * made longest ago. They share whatever did not change from one capture to the next.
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

  /**
   * Returns a hash of the state saved under {@code tick}, at the cost of a few captures. Equal
   * states have the same one, whatever their history, JVM or {@code --release}. It allocates only
   * for a large {@code BitSet}, and for a new value that is hashed by its text, such as a {@code
   * BigDecimal}.
   *
   * <p>It is another number than {@link StateOps#checksum}, and passes over two things that that
   * one sees: which of two equal objects a field holds, if their class is only a few primitives, as
   * a vector is; and an inner class's hidden link to its enclosing instance.
   *
   * @throws IllegalArgumentException if the buffer does not hold that tick
   * @throws UnsupportedOperationException from a buffer that is not Midtick's own
   */
  default long checksum(long tick) {
    throw new UnsupportedOperationException(
        getClass().getName() + " has no checksums. Use StateOps.newSnapshotBuffer.");
  }
}
