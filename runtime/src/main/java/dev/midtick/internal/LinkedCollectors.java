package dev.midtick.internal;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * What woven state classes call in place of the {@link Collectors} that make a {@code HashMap} or a
 * {@code HashSet}. Each method has the signature and the contract of its namesake.
 */
public final class LinkedCollectors {
  private LinkedCollectors() {}

  /** Stands for {@link Collectors#toSet}. */
  public static <T> Collector<T, ?, Set<T>> toSet() {
    return Collectors.toCollection(LinkedHashSet::new);
  }

  /** Stands for {@link Collectors#toMap(Function, Function)}. */
  public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
      Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
    return Collector.<T, Map<K, U>>of(
        LinkedHashMap::new,
        (map, item) -> putNew(map, key.apply(item), value.apply(item)),
        (first, second) -> {
          second.forEach((laterKey, laterValue) -> putNew(first, laterKey, laterValue));
          return first;
        });
  }

  /** Stands for {@link Collectors#toMap(Function, Function, BinaryOperator)}. */
  public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
      Function<? super T, ? extends K> key,
      Function<? super T, ? extends U> value,
      BinaryOperator<U> merge) {
    return Collectors.toMap(key, value, merge, LinkedHashMap::new);
  }

  /** Stands for {@link Collectors#groupingBy(Function)}. */
  public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
      Function<? super T, ? extends K> key) {
    return groupingBy(key, Collectors.toList());
  }

  /** Stands for {@link Collectors#groupingBy(Function, Collector)}. */
  public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
      Function<? super T, ? extends K> key, Collector<? super T, A, D> group) {
    return Collectors.groupingBy(key, LinkedHashMap::new, group);
  }

  private static <K, U> void putNew(Map<K, U> map, K key, U value) {
    U earlier = map.putIfAbsent(key, Objects.requireNonNull(value));
    if (earlier != null) {
      throw new IllegalStateException(
          "Duplicate key " + key + " (attempted merging values " + earlier + " and " + value + ")");
    }
  }
}
