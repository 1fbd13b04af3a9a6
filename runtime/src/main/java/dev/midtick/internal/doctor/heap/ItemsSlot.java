package dev.midtick.internal.doctor.heap;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The items of an array or a container; for a map, key, value, key, value.
 *
 * @param shape null for a JDK collection or map that has no adapter, and for a subclass of one
 */
record ItemsSlot(@Nullable ContainerShape shape, boolean isMap) implements Slot {
  @Override
  public @Nullable Object[] read(Object owner) {
    Items items = new Items();
    if (shape != null) {
      shape.read(owner, items);
    } else if (owner instanceof Map<?, ?> map) {
      map.forEach(items);
    } else {
      items.acceptAll((Collection<?>) owner);
    }
    return Arrays.copyOf(items.array(), items.size());
  }

  @Override
  public boolean same(@Nullable Object a, @Nullable Object b) {
    return Values.allMatch(children(a), children(b), Values::same);
  }

  @Override
  @SuppressWarnings("unchecked") // The items came out of this container.
  public void write(Object owner, @Nullable Object value) {
    @Nullable Object[] items = children(value);
    if (shape != null) {
      shape.write(owner, items, 0, items.length);
    } else if (owner instanceof Map<?, ?> map) {
      map.clear();
      for (int i = 0; i < items.length; i += 2) {
        ((Map<@Nullable Object, @Nullable Object>) map).put(items[i], items[i + 1]);
      }
    } else {
      ((Collection<?>) owner).clear();
      ((Collection<@Nullable Object>) owner).addAll(Arrays.asList(items));
    }
  }

  @Override
  public @Nullable Object[] children(@Nullable Object value) {
    return (Object[]) requireNonNull(value);
  }
}
