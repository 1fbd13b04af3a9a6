package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.StoredState;
import org.jspecify.annotations.Nullable;

/**
 * Entries whose order is not state, as they lie in the arrays of a {@link StoredState}.
 *
 * @param keys holds {@code width} nodes for each entry, the first of which is its key
 * @param values an array of nodes or of primitives with one element for each entry, or null
 * @param hasNodeValues whether that holds nodes
 */
@SuppressWarnings("ArrayRecordComponent") // Sorting moves the arrays' elements.
record Entries(int[] keys, int width, int count, @Nullable Object values, boolean hasNodeValues) {
  /** Returns the entries among the items of a container. */
  static Entries of(int[] items, int width) {
    return new Entries(items, width, items.length / width, null, false);
  }

  int key(int entry) {
    return keys[entry * width];
  }

  /** Returns the node of an entry's value, or 0. */
  int value(int entry) {
    if (hasNodeValues && values instanceof int[] nodes) {
      return nodes[entry];
    }
    return width == 2 ? keys[entry * 2 + 1] : 0;
  }

  /** Returns the bits of a value that is a primitive, or 0. */
  long bits(int entry) {
    return values == null || hasNodeValues ? 0 : PrimitiveArrays.bits(values, entry);
  }

  /** Moves the entry {@code order[i]} to the place {@code i}, and clears the places after them. */
  void arrange(int[] order) {
    arrange(keys, width, order);
    if (values != null) {
      arrange(values, 1, order);
    }
  }

  private static void arrange(Object array, int width, int[] order) {
    Object arranged = PrimitiveArrays.ofClass(array.getClass(), PrimitiveArrays.length(array));
    for (int i = 0; i < order.length; i++) {
      PrimitiveArrays.copy(array, order[i] * width, arranged, i * width, width);
    }
    PrimitiveArrays.copyInto(arranged, array);
  }
}
