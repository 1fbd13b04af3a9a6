package dev.midtick.internal.type.jdk;

import static dev.midtick.adapter.ContainerAdapter.Trait.BOX;
import static dev.midtick.adapter.ContainerAdapter.Trait.HASHED;
import static dev.midtick.adapter.ContainerAdapter.Trait.IMMUTABLE;
import static dev.midtick.adapter.ContainerAdapter.Trait.MAP;
import static dev.midtick.adapter.ContainerAdapter.Trait.UNORDERED;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import dev.midtick.internal.ImmutableCalls;
import dev.midtick.internal.platform.BinaryNames;
import java.util.Collections;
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

  /**
   * The kinds of immutable container, which differ in the calls that they refuse. Save files hold
   * their names.
   */
  private enum Origin {
    SINGLETON,
    COPIES,
    TAKES_NULL,
    REFUSES_NULL;

    @SuppressWarnings("ReferenceEquality")
    static Origin of(Object container) {
      String name = BinaryNames.of(container.getClass());
      if (name.startsWith(COLLECTIONS + "Singleton")) {
        return SINGLETON;
      } else if (name.startsWith(COLLECTIONS + "Copies")) {
        return COPIES;
      }
      // Of the lists that share a class, copyOf keeps only those that refuse null.
      return container instanceof List<?> list
              && (holdsNull(list) || ImmutableCalls.listCopy(list) != list)
          ? TAKES_NULL
          : REFUSES_NULL;
    }

    private static boolean holdsNull(List<?> list) {
      return list.stream().anyMatch(Objects::isNull);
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

    @Override
    public Object settings(List<?> container) {
      return Origin.of(container).name();
    }

    @Override
    public List<?> create(@Nullable Object settings, List<@Nullable Object> items) {
      return switch (Origin.valueOf(String.valueOf(settings))) {
        case SINGLETON -> Collections.singletonList(items.get(0));
        case COPIES -> Collections.nCopies(items.size(), items.isEmpty() ? null : items.get(0));
        case TAKES_NULL ->
            items.isEmpty() ? Collections.emptyList() : ImmutableCalls.takingNull(items);
        case REFUSES_NULL -> ImmutableCalls.list(List.of(items.toArray()));
      };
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
    public Object settings(Set<?> container) {
      return Origin.of(container).name();
    }

    @Override
    public Set<?> create(@Nullable Object settings, List<@Nullable Object> items) {
      if (items.isEmpty()) {
        return Collections.emptySet(); // It allows every call that Set.of() does, and null too.
      }
      return Origin.SINGLETON.name().equals(settings)
          ? Collections.singleton(items.get(0))
          : ImmutableCalls.set(Set.of(items.toArray()));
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
    public Object settings(Map<?, ?> container) {
      return Origin.of(container).name();
    }

    @Override
    public Map<?, ?> create(@Nullable Object settings, List<@Nullable Object> items) {
      if (items.isEmpty()) {
        return Collections.emptyMap(); // It allows every call that Map.of() does, and null too.
      }
      return Origin.SINGLETON.name().equals(settings)
          ? Collections.singletonMap(items.get(0), items.get(1))
          : ImmutableCalls.mapCopy(MapAdapter.refill(new LinkedHashMap<>(), items));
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
