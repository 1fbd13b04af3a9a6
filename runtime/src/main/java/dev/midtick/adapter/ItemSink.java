package dev.midtick.adapter;

import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes the items of a container, in {@link ContainerAdapter#read}. It can be passed to the {@code
 * forEach} of a collection or a map. Only Midtick implements it.
 */
public interface ItemSink
    extends Consumer<@Nullable Object>, BiConsumer<@Nullable Object, @Nullable Object> {
  /** Adds an item. */
  @Override
  void accept(@Nullable Object item);

  /** Adds a key and its value. */
  @Override
  void accept(@Nullable Object key, @Nullable Object value);

  /** Adds all items of a collection through its {@code toArray}, which needs no iterator. */
  void acceptAll(Collection<?> items);
}
