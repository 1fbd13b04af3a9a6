package dev.midtick.internal.snapshot;

import java.util.Set;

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

  /** Adds the hash tables that the objects hold in fields whose order does not matter. */
  default void addAnyOrderTables(Set<Object> out) {}
}
