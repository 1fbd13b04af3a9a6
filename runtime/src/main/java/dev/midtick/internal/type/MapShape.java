package dev.midtick.internal.type;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A map that is written by clearing it and putting the entries in order. */
class MapShape extends ContainerShape {
  private final BiFunction<Object, @Nullable Object[], Object> factory;

  MapShape(String name, BiFunction<Object, @Nullable Object[], Object> factory, Trait... traits) {
    super(name, Stream.concat(Stream.of(Trait.MAP), Stream.of(traits)).toArray(Trait[]::new));
    this.factory = factory;
  }

  @SuppressWarnings("unchecked") // Entries only go back into a map like the one they left.
  static Map<@Nullable Object, @Nullable Object> map(Object container) {
    return (Map<@Nullable Object, @Nullable Object>) container;
  }

  @Override
  public void read(Object container, Items out) {
    map(container).forEach(out);
  }

  @Override
  public void write(Object container, @Nullable Object[] items, int from, int size) {
    Map<@Nullable Object, @Nullable Object> map = map(container);
    map.clear();
    for (int i = from; i < from + size; i += 2) {
      map.put(items[i], items[i + 1]);
    }
  }

  @Override
  public Object create(Object source, @Nullable Object[] items) {
    return factory.apply(source, items);
  }

  @Override
  public boolean fits(Object source, Object target) {
    return Comparators.same(source, target)
        && ContainerSettings.hasAccessOrder(source) == ContainerSettings.hasAccessOrder(target);
  }
}
