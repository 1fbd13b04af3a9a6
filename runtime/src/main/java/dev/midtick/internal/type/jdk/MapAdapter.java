package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A map that is written by clearing it and putting the entries in order.
 *
 * @param <M> the adapted class
 */
abstract class MapAdapter<M extends Map<@Nullable Object, @Nullable Object>>
    implements ContainerAdapter<M> {
  private final Function<@Nullable Object, M> factory;

  /** Takes what makes an empty map from its settings. */
  MapAdapter(Function<@Nullable Object, M> factory) {
    this.factory = factory;
  }

  @Override
  public void read(M map, ItemSink out) {
    map.forEach(out);
  }

  @Override
  public void write(M map, List<@Nullable Object> items) {
    refill(map, items);
  }

  /** Gives a map exactly these keys and values, and returns it. */
  static Map<@Nullable Object, @Nullable Object> refill(
      Map<@Nullable Object, @Nullable Object> map, List<@Nullable Object> items) {
    map.clear();
    for (int i = 0; i < items.size(); i += 2) {
      map.put(items.get(i), items.get(i + 1));
    }
    return map;
  }

  @Override
  public M create(@Nullable Object settings, List<@Nullable Object> items) {
    return factory.apply(settings);
  }
}
