package dev.midtick.internal.type;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A reusable read-only list of a range of an array, which is how an adapter is given items. */
final class ItemRange extends AbstractList<@Nullable Object> implements RandomAccess {
  private static final @Nullable Object[] NONE = {};

  private @Nullable Object[] array = NONE;
  private int from;
  private int size;

  /** Shows this range until {@link #release}. */
  ItemRange over(@Nullable Object[] array, int from, int size) {
    this.array = array;
    this.from = from;
    this.size = size;
    return this;
  }

  /** Lets go of the array. */
  void release() {
    array = NONE;
    size = 0;
  }

  @Override
  public @Nullable Object get(int index) {
    return array[from + Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }
}
