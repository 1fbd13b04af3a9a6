package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;

/** Saved primitives that later snapshots may share, if theirs are the same bit for bit. */
abstract class SavedNumbers extends Pooled {
  private boolean searched;
  private boolean hasNaN;

  SavedNumbers(Pool<?> home, int capacity) {
    super(home, capacity);
  }

  /** Call after writing the numbers. */
  final void written() {
    searched = false;
  }

  /** Returns whether the quick comparison, to which all NaNs are equal, is not enough. */
  final boolean hasNaN() {
    if (!searched) {
      searched = true;
      hasNaN = searchForNaN();
    }
    return hasNaN;
  }

  abstract boolean searchForNaN();
}
