package dev.midtick.internal.type;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** {@link ArrayList}, which is common enough to deserve its own loops. */
final class ArrayListShape extends ContainerShape {
  ArrayListShape() {
    super("ArrayList");
  }

  @Override
  public void read(Object container, Items out) {
    out.fill((ArrayList<?>) container);
  }

  @Override
  public boolean holds(
      Object container, @Nullable Object[] items, int from, int size, Items scratch) {
    ArrayList<?> list = (ArrayList<?>) container;
    if (list.size() != size) {
      return false;
    }
    for (int i = 0; i < size; i++) {
      if (list.get(i) != items[from + i]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void write(Object container, @Nullable Object[] items, int from, int size) {
    @SuppressWarnings("unchecked") // The items came out of this list, or out of one like it.
    ArrayList<@Nullable Object> list = (ArrayList<@Nullable Object>) container;
    while (list.size() > size) {
      list.remove(list.size() - 1);
    }
    int kept = list.size();
    for (int i = 0; i < kept; i++) {
      if (list.get(i) != items[from + i]) {
        list.set(i, items[from + i]);
      }
    }
    list.ensureCapacity(size);
    for (int i = kept; i < size; i++) {
      list.add(items[from + i]);
    }
  }

  @Override
  public Object create(Object source, @Nullable Object[] items) {
    return new ArrayList<>();
  }
}
