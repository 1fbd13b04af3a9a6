package dev.midtick.internal.type.jdk;

import static dev.midtick.adapter.ContainerAdapter.Trait.BOX;
import static dev.midtick.adapter.ContainerAdapter.Trait.HASHED;
import static dev.midtick.adapter.ContainerAdapter.Trait.IMMUTABLE;
import static dev.midtick.adapter.ContainerAdapter.Trait.MAP;
import static dev.midtick.adapter.ContainerAdapter.Trait.UNORDERED;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The adapters of the JDK's immutable containers. */
public final class Immutables {
  private static final String IMMUTABLES = "java.util.ImmutableCollections$";
  private static final String COLLECTIONS = "java.util.Collections$";

  private Immutables() {}

  /** The writing that an immutable container never needs. */
  private interface Immutable<C> extends ContainerAdapter<C> {
    @Override
    default void write(C container, List<@Nullable Object> items) {
      throw new UnsupportedOperationException();
    }
  }

  /** Adapts the results of {@code List.of} and their kin. */
  @Adapts(
      byName = {
        IMMUTABLES + "List12",
        IMMUTABLES + "ListN",
        COLLECTIONS + "EmptyList",
        COLLECTIONS + "SingletonList",
        COLLECTIONS + "CopiesList"
      },
      name = "immutable list",
      traits = IMMUTABLE)
  public static final class OfList implements Immutable<List<?>> {
    /** For generated code. */
    public OfList() {}

    @Override
    public void read(List<?> container, ItemSink out) {
      out.acceptAll(container);
    }

    /** Returns whether it is one of the older lists, which can be searched for null. */
    @Override
    public Object settings(List<?> container) {
      return container.getClass().getName().startsWith(COLLECTIONS);
    }

    @Override
    public List<?> create(@Nullable Object settings, List<@Nullable Object> items) {
      return Objects.equals(settings, true) || items.contains(null)
          ? items.stream().toList()
          : List.of(items.toArray());
    }
  }

  /** Adapts the results of {@code Set.of} and their kin. */
  @Adapts(
      byName = {
        IMMUTABLES + "Set12",
        IMMUTABLES + "SetN",
        COLLECTIONS + "EmptySet",
        COLLECTIONS + "SingletonSet"
      },
      name = "immutable set",
      traits = {IMMUTABLE, HASHED, UNORDERED})
  public static final class OfSet implements Immutable<Set<?>> {
    /** For generated code. */
    public OfSet() {}

    @Override
    public void read(Set<?> container, ItemSink out) {
      out.acceptAll(container);
    }

    @Override
    public Set<?> create(@Nullable Object settings, List<@Nullable Object> items) {
      return Set.of(items.toArray());
    }
  }

  /** Adapts the results of {@code Map.of} and their kin. */
  @Adapts(
      byName = {
        IMMUTABLES + "Map1",
        IMMUTABLES + "MapN",
        COLLECTIONS + "EmptyMap",
        COLLECTIONS + "SingletonMap"
      },
      name = "immutable map",
      traits = {MAP, IMMUTABLE, HASHED, UNORDERED})
  public static final class OfMap implements Immutable<Map<?, ?>> {
    /** For generated code. */
    public OfMap() {}

    @Override
    public void read(Map<?, ?> container, ItemSink out) {
      container.forEach(out);
    }

    @Override
    public Map<?, ?> create(@Nullable Object settings, List<@Nullable Object> items) {
      return Map.copyOf(MapAdapter.refill(new LinkedHashMap<>(), items));
    }
  }

  /** Adapts {@link Optional}. */
  @Adapts(
      value = Optional.class,
      traits = {BOX, IMMUTABLE})
  public static final class OfOptional implements Immutable<Optional<?>> {
    /** For generated code. */
    public OfOptional() {}

    @Override
    public void read(Optional<?> container, ItemSink out) {
      out.accept(container.orElse(null));
    }

    @Override
    public Optional<?> create(@Nullable Object settings, List<@Nullable Object> items) {
      return Optional.ofNullable(items.get(0));
    }
  }
}
