package dev.midtick.internal.type;

import dev.midtick.adapter.ItemSink;
import dev.midtick.internal.array.Refs;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A reusable list of what a container holds. A map gives key, value, key, value. */
public final class Items implements ItemSink {
  private @Nullable Object[] array = {};
  private int size;

  /** Creates an empty list. */
  public Items() {}

  /** Returns the backing array, which may be longer than {@link #size}. */
  public @Nullable Object[] array() {
    return array;
  }

  /** Returns how many items there are. */
  public int size() {
    return size;
  }

  @Override
  public void accept(@Nullable Object item) {
    if (size == array.length) {
      array = Refs.reserve(array, size + 1);
    }
    array[size++] = item;
  }

  @Override
  public void accept(@Nullable Object key, @Nullable Object value) {
    accept(key);
    accept(value);
  }

  @Override
  public void acceptAll(Collection<?> items) {
    if (size > 0) {
      items.forEach(this);
      return;
    }
    int count = items.size();
    array = items.toArray(Refs.reserve(array, count));
    size = count;
  }

  /** Empties the list and lets go of its items. */
  public void clear() {
    Refs.clear(array, 0, size);
    size = 0;
  }

  /** Fills an empty list. */
  void fill(@Nullable Object[] source) {
    size = source.length;
    array = Refs.reserve(array, size);
    System.arraycopy(source, 0, array, 0, size);
  }
}
