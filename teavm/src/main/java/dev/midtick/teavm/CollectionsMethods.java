package dev.midtick.teavm;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;

/**
 * Gives each view of {@link java.util.Collections} a class of its own, as the JDK does, since
 * checksums tell them apart. TeaVM's synchronized view of a container is the container itself.
 */
final class CollectionsMethods {
  private CollectionsMethods() {}

  public static <T> List<T> unmodifiableList(List<T> list) {
    if (list instanceof Views.ReadOnlyList) {
      return list;
    }
    return list instanceof RandomAccess
        ? new Views.ReadOnlyRandomAccessList<>(list)
        : new Views.ReadOnlyList<>(list);
  }

  public static <T> List<T> synchronizedList(List<T> list) {
    return list instanceof RandomAccess
        ? new Views.WritableRandomAccessList<>(list)
        : new Views.WritableList<>(list);
  }

  public static <T> Collection<T> synchronizedCollection(Collection<T> items) {
    return new Views.WritableCollection<>(items);
  }

  public static <T> Set<T> synchronizedSet(Set<T> set) {
    return new Views.WritableSet<>(set);
  }

  public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
    return new Views.WritableMap<>(map);
  }
}
