package dev.midtick.teavm;

import dev.midtick.internal.platform.BinaryNames;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The JDK's names for TeaVM's hidden containers. Adapters, files and checksums go by those. */
final class JdkNames {
  private static final String COLLECTIONS = "java.util.Collections$";
  private static final String IMMUTABLE = "java.util.ImmutableCollections$";

  private JdkNames() {}

  static void register() {
    put(Arrays.asList(1, 2), "java.util.Arrays$ArrayList");
    put(Collections.emptyList(), COLLECTIONS + "EmptyList");
    put(Collections.emptySet(), COLLECTIONS + "EmptySet");
    put(Collections.emptyMap(), COLLECTIONS + "EmptyMap");
    put(Collections.singletonList(1), COLLECTIONS + "SingletonList");
    put(Collections.singleton(1), COLLECTIONS + "SingletonSet");
    put(Collections.singletonMap(1, 1), COLLECTIONS + "SingletonMap");
    put(Collections.nCopies(2, 1), COLLECTIONS + "CopiesList");
    put(Collections.newSetFromMap(new HashMap<>()), COLLECTIONS + "SetFromMap");
    put(Collections.unmodifiableCollection(List.of()), COLLECTIONS + "UnmodifiableCollection");
    put(Collections.unmodifiableSet(Set.of()), COLLECTIONS + "UnmodifiableSet");
    put(Collections.unmodifiableMap(Map.of()), COLLECTIONS + "UnmodifiableMap");
    BinaryNames.put(Views.ReadOnlyList.class, COLLECTIONS + "UnmodifiableList");
    BinaryNames.put(
        Views.ReadOnlyRandomAccessList.class, COLLECTIONS + "UnmodifiableRandomAccessList");
    BinaryNames.put(Views.WritableList.class, COLLECTIONS + "SynchronizedList");
    BinaryNames.put(
        Views.WritableRandomAccessList.class, COLLECTIONS + "SynchronizedRandomAccessList");
    BinaryNames.put(Views.WritableCollection.class, COLLECTIONS + "SynchronizedCollection");
    BinaryNames.put(Views.WritableSet.class, COLLECTIONS + "SynchronizedSet");
    BinaryNames.put(Views.WritableMap.class, COLLECTIONS + "SynchronizedMap");
    put(Comparator.<String>naturalOrder(), "java.util.Comparators$NaturalOrderComparator");
    put(List.of(1, 2), IMMUTABLE + "List12");
    put(List.of(1, 2, 3), IMMUTABLE + "ListN");
    put(Set.of(1, 2), IMMUTABLE + "Set12");
    put(Set.of(1, 2, 3), IMMUTABLE + "SetN");
    put(Map.of(1, 1), IMMUTABLE + "Map1");
    put(Map.of(1, 1, 2, 2), IMMUTABLE + "MapN");
    put(Map.of(1, 1, 2, 2, 3, 3), IMMUTABLE + "MapN");
  }

  private static void put(Object sample, String name) {
    BinaryNames.put(sample.getClass(), name);
  }
}
