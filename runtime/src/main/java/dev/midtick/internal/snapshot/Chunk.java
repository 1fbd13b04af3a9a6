package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.PrimitiveArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The saved contents of an object with no links, or one stretch of a long array. */
final class Chunk extends SavedNumbers {
  /** An array of primitives, or what the object's shape made of it. Null until first written. */
  @Nullable Object data;

  /** How many elements of an array count. */
  int length;

  Chunk(Pool<?> home, int capacity) {
    super(home, capacity);
  }

  Object data() {
    return Objects.requireNonNull(data);
  }

  @Override
  boolean searchForNaN() {
    return PrimitiveArrays.hasNaN(data(), length);
  }
}
