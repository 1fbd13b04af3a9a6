package dev.midtick.internal.snapshot;

/** Saved objects of one shape, which can be written back. */
interface Restorable {
  /** Returns when the objects are written back. */
  default Restorer.Turn turn() {
    return Restorer.Turn.FIRST;
  }

  /**
   * Writes the objects back. Containers do so through {@code containers}, which also takes
   * failures.
   */
  void restore(ContainerRestorer containers);
}
