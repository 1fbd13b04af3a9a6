package dev.midtick.internal.doctor;

import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.snapshot.SavedState;
import java.util.HashMap;
import java.util.Map;

/** What a run changed in a state, to look up by the differences of another run from that state. */
final class Changes {
  /** A number that changes by less than this share of the other run's change has only drifted. */
  private static final double DRIFT = 0.25;

  private final Map<String, FieldDifference> byPath = new HashMap<>();

  Changes(SavedState from, SavedState to) {
    Differences.between(from, to).forEach(each -> byPath.put(each.path(), each));
  }

  /** Returns whether this run did nothing like {@code change}, there or to what holds it. */
  boolean lacks(FieldDifference change) {
    String path = change.path();
    FieldDifference own = byPath.get(path);
    if (own != null) {
      return size(own) < DRIFT * size(change);
    }
    for (int end = 1; end < path.length(); end++) {
      if ((path.charAt(end) == '.' || path.charAt(end) == '[')
          && byPath.containsKey(path.substring(0, end))) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a change is so small that it may be only the rounding of a float. */
  static boolean isRounding(FieldDifference change) {
    return change.first() instanceof Float first && size(change) <= 4 * Math.ulp(first);
  }

  /** Returns NaN for a change of anything but a number. */
  private static double size(FieldDifference change) {
    return change.first() instanceof Number first && change.second() instanceof Number second
        ? Math.abs(second.doubleValue() - first.doubleValue())
        : Double.NaN;
  }
}
