package dev.midtick.internal;

import static java.util.stream.Collectors.collectingAndThen;

import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Unportable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Woven code passes the results of {@code List.of} and its kin through here. On a desktop JVM they
 * come back as they are. For an older Android, D8 rewrites those calls to give unmodifiable views,
 * which checksums and files would take for views of a mutable container. They get a {@link
 * ImmutableWrappers wrapper} that stands for the JDK's class.
 */
public final class ImmutableCalls {
  /** Whether {@code List.of}, {@code Set.of} and {@code Map.of} give the JDK's own classes. */
  private static final boolean ARE_JDKS =
      List.of(0).getClass().getName().equals(ImmutableWrappers.JDKS + "List12");

  private static final Class<?> LIST_N = List.of().getClass();

  private ImmutableCalls() {}

  /** Takes the result of {@code List.of}. */
  public static <E> List<E> list(List<E> made) {
    return ARE_JDKS ? made : ImmutableWrappers.list(made, false);
  }

  /** Takes the result of {@code Set.of}. */
  public static <E> Set<E> set(Set<E> made) {
    return ARE_JDKS ? made : ImmutableWrappers.set(made);
  }

  /** Takes the result of {@code Map.of} or {@code Map.ofEntries}. */
  public static <K, V> Map<K, V> map(Map<K, V> made) {
    return ARE_JDKS ? made : ImmutableWrappers.map(made);
  }

  /** Takes the result of {@code Stream.toList}, which a library's own stream may override. */
  public static <E extends @Nullable Object> List<E> streamed(List<E> made) {
    boolean isView =
        made.getClass() != LIST_N
            && BinaryNames.of(made.getClass()).startsWith("java.util.Collections$Unmodifiable");
    return isView ? ImmutableWrappers.list(made, true) : made;
  }

  /** Stands for {@code List.copyOf}, which returns an immutable list itself. */
  @SuppressWarnings("unchecked") // It is immutable.
  public static <E> List<E> listCopy(Collection<? extends E> items) {
    return ImmutableWrappers.isOwnCopy(items) && items instanceof List
        ? (List<E>) items
        : list(List.copyOf(items));
  }

  /** Stands for {@code Set.copyOf}. */
  @SuppressWarnings("unchecked") // It is immutable.
  public static <E> Set<E> setCopy(Collection<? extends E> items) {
    return ImmutableWrappers.isOwnCopy(items) && items instanceof Set
        ? (Set<E>) items
        : set(Set.copyOf(items));
  }

  /** Stands for {@code Map.copyOf}. */
  @SuppressWarnings("unchecked") // It is immutable.
  public static <K, V> Map<K, V> mapCopy(Map<? extends K, ? extends V> entries) {
    return ImmutableWrappers.isOwnCopy(entries) ? (Map<K, V>) entries : map(Map.copyOf(entries));
  }

  /** Takes the result of {@code Collectors.toUnmodifiableList}. */
  public static <T, A, E> Collector<T, A, List<E>> toList(Collector<T, A, List<E>> made) {
    return ARE_JDKS ? made : collectingAndThen(made, ImmutableCalls::list);
  }

  /** Takes the result of {@code Collectors.toUnmodifiableSet}. */
  public static <T, A, E> Collector<T, A, Set<E>> toSet(Collector<T, A, Set<E>> made) {
    return ARE_JDKS ? made : collectingAndThen(made, ImmutableCalls::set);
  }

  /** Takes the result of {@code Collectors.toUnmodifiableMap}. */
  public static <T, A, K, V> Collector<T, A, Map<K, V>> toMap(Collector<T, A, Map<K, V>> made) {
    return ARE_JDKS ? made : collectingAndThen(made, ImmutableCalls::map);
  }

  /** Returns what {@code items.stream().toList()} gives in woven code. */
  @Unportable("It falls back on a wrapper.")
  public static <E extends @Nullable Object> List<E> takingNull(List<E> items) {
    try {
      return streamed(items.stream().toList());
    } catch (NoSuchMethodError beforeApi34) {
      return ImmutableWrappers.list(Collections.unmodifiableList(new ArrayList<>(items)), true);
    }
  }
}
