package dev.midtick.internal.type.kotlin;

import static dev.midtick.adapter.ContainerAdapter.Trait.HASHED;
import static dev.midtick.adapter.ContainerAdapter.Trait.IMMUTABLE;
import static dev.midtick.adapter.ContainerAdapter.Trait.MAP;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import dev.midtick.internal.type.Forwards;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The adapters of Kotlin's own collections. Its other functions return the JDK's. */
public final class KotlinCollections {
  private static final String PACKAGE = "kotlin.collections.";

  private KotlinCollections() {}

  /** Reads and writes through the JDK's interfaces. Code in a game's package implements it. */
  abstract static class Plain implements ContainerAdapter<Object> {
    /** Returns an empty collection or map. */
    protected abstract Object construct();

    @Override
    public final void read(Object container, ItemSink out) {
      if (container instanceof Map<?, ?> map) {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          out.accept(entry.getKey());
          out.accept(entry.getValue());
        }
      } else {
        out.acceptAll((Collection<?>) container);
      }
    }

    @Override
    @SuppressWarnings("unchecked") // It gets back the items that it held.
    public final void write(Object container, List<@Nullable Object> items) {
      if (container instanceof Map<?, ?> map) {
        map.clear();
        for (int i = 0; i < items.size(); i += 2) {
          ((Map<@Nullable Object, @Nullable Object>) map).put(items.get(i), items.get(i + 1));
        }
      } else {
        Collection<@Nullable Object> collection = (Collection<@Nullable Object>) container;
        collection.clear();
        for (int i = 0; i < items.size(); i++) {
          collection.add(items.get(i));
        }
      }
    }

    @Override
    public Object create(@Nullable Object settings, List<@Nullable Object> items) {
      if (!items.isEmpty()) {
        throw new IllegalArgumentException("An empty collection cannot hold items");
      }
      return construct();
    }
  }

  /** A builder, which refuses changes once it is built. */
  abstract static class Built extends Plain {
    /** Ends the building. */
    protected abstract Object build(Object builder);

    @Override
    public final Object create(@Nullable Object settings, List<@Nullable Object> items) {
      Object builder = construct();
      write(builder, items);
      return build(builder);
    }
  }

  /** Adapts {@code ArrayDeque}. */
  @Adapts(byName = PACKAGE + "ArrayDeque")
  public abstract static class OfDeque extends Plain {
    /** For generated code. */
    protected OfDeque() {}

    @Override
    @Forwards
    protected abstract Object construct();
  }

  // The empty ones name some value as their items, or they would be taken to hold any class.

  /** Adapts {@code emptyList()}. */
  @Adapts(byName = PACKAGE + "EmptyList", items = Boolean.class, traits = IMMUTABLE)
  public abstract static class OfEmptyList extends Plain {
    /** For generated code. */
    protected OfEmptyList() {}

    @Override
    @Forwards("kotlin.collections.CollectionsKt.emptyList()")
    protected abstract Object construct();
  }

  /** Adapts {@code emptySet()}. */
  @Adapts(byName = PACKAGE + "EmptySet", items = Boolean.class, traits = IMMUTABLE)
  public abstract static class OfEmptySet extends Plain {
    /** For generated code. */
    protected OfEmptySet() {}

    @Override
    @Forwards("kotlin.collections.SetsKt.emptySet()")
    protected abstract Object construct();
  }

  /** Adapts {@code emptyMap()}. */
  @Adapts(
      byName = PACKAGE + "EmptyMap",
      items = Boolean.class,
      traits = {MAP, IMMUTABLE})
  public abstract static class OfEmptyMap extends Plain {
    /** For generated code. */
    protected OfEmptyMap() {}

    @Override
    @Forwards("kotlin.collections.MapsKt.emptyMap()")
    protected abstract Object construct();
  }

  /** Adapts the result of {@code buildList}. */
  @Adapts(byName = PACKAGE + "builders.ListBuilder", traits = IMMUTABLE)
  public abstract static class OfBuiltList extends Built {
    /** For generated code. */
    protected OfBuiltList() {}

    @Override
    @Forwards
    protected abstract Object construct();

    @Override
    @Forwards
    protected abstract Object build(Object builder);
  }

  /** Adapts the result of {@code buildSet}. */
  @Adapts(
      byName = PACKAGE + "builders.SetBuilder",
      traits = {IMMUTABLE, HASHED})
  public abstract static class OfBuiltSet extends Built {
    /** For generated code. */
    protected OfBuiltSet() {}

    @Override
    @Forwards
    protected abstract Object construct();

    @Override
    @Forwards
    protected abstract Object build(Object builder);
  }

  /** Adapts the result of {@code buildMap}. */
  @Adapts(
      byName = PACKAGE + "builders.MapBuilder",
      traits = {MAP, IMMUTABLE, HASHED})
  public abstract static class OfBuiltMap extends Built {
    /** For generated code. */
    protected OfBuiltMap() {}

    @Override
    @Forwards
    protected abstract Object construct();

    @Override
    @Forwards
    protected abstract Object build(Object builder);
  }
}
