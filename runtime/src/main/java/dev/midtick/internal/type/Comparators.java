package dev.midtick.internal.type;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.PriorityBlockingQueue;
import org.jspecify.annotations.Nullable;

/** The comparators of sorted containers. A copy shares its source's. */
final class Comparators {
  private Comparators() {}

  @SuppressWarnings("unchecked") // The copy holds the same types as its source.
  static @Nullable Comparator<Object> of(Object container) {
    Comparator<?> comparator = null;
    if (container instanceof SortedSet<?> set) {
      comparator = set.comparator();
    } else if (container instanceof SortedMap<?, ?> map) {
      comparator = map.comparator();
    } else if (container instanceof PriorityQueue<?> queue) {
      comparator = queue.comparator();
    } else if (container instanceof PriorityBlockingQueue<?> queue) {
      comparator = queue.comparator();
    }
    return (Comparator<Object>) comparator;
  }

  /**
   * Returns whether two containers may sort alike. A constructor makes a new comparator for each
   * instance, so only the classes can be compared; a copy checks the order once it is filled.
   */
  static boolean same(Object source, Object target) {
    Comparator<?> a = of(source);
    Comparator<?> b = of(target);
    return (a == null || b == null) ? (a == null && b == null) : a.getClass() == b.getClass();
  }
}
