package dev.midtick.benchmarks.state;

import java.util.List;
import java.util.function.Supplier;

/** What hand-written copies do with lists. */
final class Lists {
  private Lists() {}

  static <E> void resize(List<E> list, int size, Supplier<? extends E> blank) {
    while (list.size() > size) {
      list.remove(list.size() - 1);
    }
    while (list.size() < size) {
      list.add(blank.get());
    }
  }

  /** Returns the item to blend from: the one in the same place, or else the end itself. */
  static <E> E partner(List<E> from, List<E> to, int index) {
    return index < from.size() ? from.get(index) : to.get(index);
  }
}
