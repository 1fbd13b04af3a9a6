package dev.midtick.internal.type;

import static dev.midtick.internal.type.ContainerShape.Trait.BOX;
import static dev.midtick.internal.type.ContainerShape.Trait.HASHED;
import static dev.midtick.internal.type.ContainerShape.Trait.IMMUTABLE;
import static dev.midtick.internal.type.ContainerShape.Trait.UNORDERED;
import static dev.midtick.internal.type.ContainerShape.Trait.VIEW;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's immutable containers and its wrappers. Their classes are private and differ between
 * releases, so they are found by example or by the start of their names.
 */
final class ReadOnlyContainers {
  static final Shape COLLECTION_VIEW =
      new CollectionShape("collection view", ReadOnlyContainers::wrap, VIEW, UNORDERED);
  static final Shape MAP_VIEW = new MapShape("map view", ReadOnlyContainers::wrap, VIEW, UNORDERED);

  private static final Shape LIST_VIEW =
      new CollectionShape("list view", ReadOnlyContainers::wrap, VIEW);
  private static final String UNMODIFIABLE = "java.util.Collections$Unmodifiable";
  private static final String SYNCHRONIZED = "java.util.Collections$Synchronized";
  private static final String SET_FROM_MAP = "java.util.Collections$SetFromMap";

  private ReadOnlyContainers() {}

  static void addTo(Map<Class<?>, Shape> shapes) {
    Shape list = new ImmutableList();
    Shape set =
        new CollectionShape(
            "immutable set", (source, items) -> Set.of(items), IMMUTABLE, HASHED, UNORDERED);
    Shape map =
        new MapShape(
            "immutable map",
            (source, items) -> Map.copyOf(mapOf(items, new LinkedHashMap<>())),
            IMMUTABLE,
            HASHED,
            UNORDERED);
    Stream.of(
            List.of(),
            List.of(0),
            Collections.emptyList(),
            Collections.singletonList(0),
            Collections.nCopies(2, 0))
        .forEach(example -> shapes.put(example.getClass(), list));
    Stream.of(Set.of(), Set.of(0), Collections.emptySet(), Collections.singleton(0))
        .forEach(example -> shapes.put(example.getClass(), set));
    Stream.of(Map.of(), Map.of(0, 0), Collections.emptyMap(), Collections.singletonMap(0, 0))
        .forEach(example -> shapes.put(example.getClass(), map));
    shapes.put(Optional.class, new SpecialShapes.OfBox("Optional", BOX, IMMUTABLE));
  }

  /** Returns the shape of a wrapper from {@link Collections}, or null if this is none. */
  static @Nullable Shape viewShapeOf(Object object) {
    String name = object.getClass().getName();
    if (!name.startsWith(UNMODIFIABLE)
        && !name.startsWith(SYNCHRONIZED)
        && !name.equals(SET_FROM_MAP)) {
      return null;
    }
    // An entry set makes new entries each time it is read.
    if (name.endsWith("EntrySet") || name.endsWith("Entry")) {
      return null;
    }
    return object instanceof Map ? MAP_VIEW : object instanceof List ? LIST_VIEW : COLLECTION_VIEW;
  }

  static boolean isUnmodifiable(Object object) {
    return object.getClass().getName().startsWith(UNMODIFIABLE);
  }

  /** Returns the same kind of wrapper as {@code source}, around a new container of the items. */
  private static Object wrap(Object source, @Nullable Object[] items) {
    String name = source.getClass().getName();
    boolean locked = name.startsWith(SYNCHRONIZED);
    if (name.equals(SET_FROM_MAP)
        || name.contains("Sorted")
        || name.contains("Navigable")
        || (locked && !(source instanceof List))) {
      throw new UnsavableException(
          "it wraps a container whose kind cannot be seen. Hold the container itself, or make the field final and set it in a no-arg constructor.");
    }
    List<@Nullable Object> list = new ArrayList<>(Arrays.asList(items));
    if (source instanceof Map) {
      return Collections.unmodifiableMap(mapOf(items, new LinkedHashMap<>()));
    } else if (source instanceof Set) {
      return Collections.unmodifiableSet(new LinkedHashSet<>(list));
    } else if (source instanceof List) {
      return locked ? Collections.synchronizedList(list) : Collections.unmodifiableList(list);
    }
    return Collections.unmodifiableCollection(list);
  }

  private static Map<Object, Object> mapOf(@Nullable Object[] items, Map<Object, Object> map) {
    for (int i = 0; i < items.length; i += 2) {
      map.put(items[i], items[i + 1]);
    }
    return map;
  }

  private static final class ImmutableList extends CollectionShape {
    ImmutableList() {
      super("immutable list", ImmutableList::of, IMMUTABLE);
    }

    private static Object of(Object source, @Nullable Object[] items) {
      boolean allowsNull =
          source.getClass().getName().startsWith("java.util.Collections")
              || Arrays.asList(items).contains(null);
      return allowsNull ? Stream.of(items).toList() : List.of(items);
    }
  }
}
