package dev.midtick.internal.type;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What a JDK container is given when it is made, and keeps for life. */
final class ContainerSettings {
  private ContainerSettings() {}

  /** Returns the comparator of a sorted container, the map behind a concurrent set, or null. */
  static @Nullable Object companion(Object container) {
    return container instanceof ConcurrentHashMap.KeySetView<?, ?> keys
        ? keys.getMap()
        : Comparators.of(container);
  }

  /** Returns whether two containers of one class are both views of another, or both not. */
  static boolean bothOrNeitherAreViews(Object a, Object b) {
    if (a instanceof ConcurrentHashMap.KeySetView<?, ?> first
        && b instanceof ConcurrentHashMap.KeySetView<?, ?> second) {
      return (first.getMappedValue() == null) == (second.getMappedValue() == null);
    }
    // A range or a reversal of a sorted set has the set's own class, but is traversed otherwise.
    return !(a instanceof SortedSet<?> first && b instanceof SortedSet<?> second)
        || first.spliterator().getClass() == second.spliterator().getClass();
  }

  /** Returns whether reading an entry moves it. Only a trial on a clone can tell. */
  static boolean hasAccessOrder(Object container) {
    if (!(container instanceof LinkedHashMap<?, ?> linked)) {
      return false;
    }
    Map<@Nullable Object, @Nullable Object> trial = MapShape.map(linked.clone());
    trial.clear();
    trial.put(1, 1);
    trial.put(2, 2);
    trial.put(1, 1);
    return Integer.valueOf(2).equals(trial.keySet().iterator().next());
  }
}
