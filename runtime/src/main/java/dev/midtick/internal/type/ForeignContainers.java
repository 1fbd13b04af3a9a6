package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.adapter.ItemSink;
import dev.midtick.adapter.UnsupportedStateException;
import dev.midtick.internal.TypeTable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the collections and maps that have no adapter, so that their items can be blended. */
final class ForeignContainers implements ContainerAdapter<Object> {
  private final Shape collections = shape("collection view", Trait.VIEW, Trait.UNORDERED);
  private final Shape maps = shape("map view", Trait.MAP, Trait.VIEW, Trait.UNORDERED);

  private Shape shape(String name, Trait... traits) {
    return new AdaptedContainer(new TypeTable.ByContainerAdapter(name, this, Set.of(traits)));
  }

  /** Returns a shape that can read {@code object}, else {@link Leaf#UNKNOWN}. */
  Shape shapeOf(Object object) {
    return object instanceof Collection ? collections : object instanceof Map ? maps : Leaf.UNKNOWN;
  }

  @Override
  public void read(Object container, ItemSink out) {
    if (container instanceof Collection<?> collection) {
      out.acceptAll(collection);
    } else {
      ((Map<?, ?>) container).forEach(out);
    }
  }

  @Override
  public void write(Object container, List<@Nullable Object> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Object create(@Nullable Object settings, List<@Nullable Object> items) {
    throw new UnsupportedStateException("its class has no adapter. Write a ContainerAdapter.");
  }
}
