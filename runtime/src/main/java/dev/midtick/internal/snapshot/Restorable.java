package dev.midtick.internal.snapshot;

import org.jspecify.annotations.Nullable;

/** Saved objects of one shape, which can be written back. */
interface Restorable {
  /** Writes back all that does not have to wait for other objects. */
  void restore();

  /**
   * Compares the containers that had to wait with what was saved, and returns the last that
   * differed, or null.
   *
   * @param views whether to take the views of other containers, or all the rest
   * @param write whether to write to those that differ
   */
  default @Nullable Object settle(boolean views, boolean write) {
    return null;
  }
}
