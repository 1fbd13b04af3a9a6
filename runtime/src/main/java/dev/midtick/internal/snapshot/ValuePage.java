package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import dev.midtick.internal.array.Refs;
import org.jspecify.annotations.Nullable;

/** The values and shared objects that one page of objects held in their fields. */
final class ValuePage extends Pooled {
  final @Nullable Object[] refs;

  /** The version of the rows that it was last saved for. */
  long version;

  int rows;

  ValuePage(Pool<?> home, int capacity, int width) {
    super(home, capacity);
    refs = new Object[capacity * width];
  }

  @Override
  protected void forget() {
    Refs.clear(refs, 0, refs.length);
  }
}
