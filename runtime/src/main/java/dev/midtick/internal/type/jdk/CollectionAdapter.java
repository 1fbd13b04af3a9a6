package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A list, set or queue that is written by clearing it and adding the items in order.
 *
 * @param <C> the adapted class
 */
abstract class CollectionAdapter<C extends Collection<@Nullable Object>>
    implements ContainerAdapter<C> {
  private final Function<@Nullable Object, C> factory;

  /** Takes what makes an empty container from its settings. */
  CollectionAdapter(Function<@Nullable Object, C> factory) {
    this.factory = factory;
  }

  @Override
  public void read(C container, ItemSink out) {
    out.acceptAll(container);
  }

  @Override
  public void write(C container, List<@Nullable Object> items) {
    refill(container, items);
  }

  static void refill(Collection<@Nullable Object> container, List<@Nullable Object> items) {
    container.clear();
    for (int i = 0; i < items.size(); i++) {
      container.add(items.get(i));
    }
  }

  @Override
  public C create(@Nullable Object settings, List<@Nullable Object> items) {
    return factory.apply(settings);
  }
}
