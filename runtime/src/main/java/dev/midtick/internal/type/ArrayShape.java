package dev.midtick.internal.type;

import dev.midtick.internal.array.Refs;
import org.jspecify.annotations.Nullable;

/** An array of references. */
final class ArrayShape extends ContainerShape {
  static final ArrayShape INSTANCE = new ArrayShape();

  private ArrayShape() {
    super("array");
  }

  @Override
  public void read(Object container, Items out) {
    out.fill((Object[]) container);
  }

  @Override
  public boolean holds(
      Object container, @Nullable Object[] items, int from, int size, Items scratch) {
    Object[] array = (Object[]) container;
    return array.length == size && Refs.same(array, 0, items, from, size);
  }

  @Override
  public void write(Object container, @Nullable Object[] items, int from, int size) {
    Refs.update(items, from, (Object[]) container, 0, size);
  }

  @Override
  public Object create(Object source, @Nullable Object[] items) {
    return ((Object[]) source).clone();
  }

  @Override
  public boolean fits(Object source, Object target) {
    return ((Object[]) source).length == ((Object[]) target).length;
  }
}
