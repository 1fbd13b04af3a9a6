package dev.midtick.weaver.flow;

import java.util.ArrayList;
import java.util.List;

/**
 * What holds on every way from the start of a method to one of its instructions.
 *
 * @param isGuarded whether only a real tick comes here
 * @param filled the places that have been overwritten
 * @param missing the unsaved fields that were found to be null, or to lack an item
 */
public record Facts(boolean isGuarded, List<Place> filled, List<Field> missing) {
  static final Facts NONE = new Facts(false, List.of(), List.of());

  private static final int MOST_FILLED = 64;

  /** Returns whether reading a place gives what the method itself has put there. */
  public boolean covers(Place read) {
    for (Place place : filled) {
      if (read.sees(place)) {
        return true;
      }
    }
    return false;
  }

  Facts guarded() {
    return new Facts(true, filled, missing);
  }

  Facts withFilled(Place place) {
    return filled.size() >= MOST_FILLED || filled.contains(place)
        ? this
        : new Facts(isGuarded, plus(filled, place), missing);
  }

  Facts withMissing(Field field) {
    return new Facts(isGuarded, filled, plus(missing, field));
  }

  /** Returns what holds where two ways meet. */
  Facts meet(Facts other) {
    return new Facts(
        isGuarded && other.isGuarded, common(filled, other.filled), common(missing, other.missing));
  }

  private static <T> List<T> plus(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return longer;
  }

  private static <T> List<T> common(List<T> some, List<T> others) {
    if (some.isEmpty() || some.equals(others)) {
      return some;
    }
    List<T> both = new ArrayList<>(some);
    both.retainAll(others);
    return both;
  }
}
