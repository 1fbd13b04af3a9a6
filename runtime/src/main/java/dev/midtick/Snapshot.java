package dev.midtick;

/**
 * One saved moment of a state: its values in flat buffers, and the objects that they belong to.
 * Reuse a snapshot: capturing allocates nothing while the graph keeps its shape.
 *
 * @param <T> the root of the state
 */
public interface Snapshot<T> {
  /**
   * Saves {@code state}, replacing what this snapshot held.
   *
   * @throws IllegalStateException if the state holds an object that cannot be saved
   */
  void capture(T state);

  /**
   * Puts the saved values back into the same objects, including those removed since.
   *
   * @throws IllegalStateException if nothing was captured, or a container cannot be put back
   *     exactly; everything else is restored first
   */
  void restore();

  /** Returns what {@link StateOps#checksum} returned at the moment of the capture. */
  long checksum();
}
