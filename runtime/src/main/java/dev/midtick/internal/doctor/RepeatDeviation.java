package dev.midtick.internal.doctor;

import dev.midtick.internal.compare.FieldDifference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far one field was from the first run of a tick, in each repeat of that tick. */
final class RepeatDeviation {
  final FieldDifference difference;
  private final double[] offsets;
  private final List<String> outcomes = new ArrayList<>();
  private double noise;

  /** Starts with the difference of the first repeat. */
  RepeatDeviation(FieldDifference difference, int repeats) {
    this.difference = difference;
    offsets = new double[repeats];
    set(0, difference.second());
  }

  void set(int repeat, @Nullable Object value) {
    if (value instanceof Long whole && difference.first() instanceof Long base) {
      offsets[repeat] = (double) (whole - base);
    } else if (value instanceof Number real && difference.first() instanceof Number base) {
      offsets[repeat] = real.doubleValue() - base.doubleValue();
      noise = Math.max(noise, real instanceof Float ? 2 * Math.ulp(real.floatValue()) : 0);
    } else {
      // Anything else counts by the order in which its outcomes appeared.
      String outcome = String.valueOf(value);
      if (!outcomes.contains(outcome)) {
        outcomes.add(outcome);
      }
      offsets[repeat] = outcomes.indexOf(outcome) + 1;
    }
  }

  /** Returns whether the offsets are in proportion to the other's, as with one cause they are. */
  boolean follows(RepeatDeviation other) {
    int widest = 0;
    for (int i = 1; i < offsets.length; i++) {
      widest = Math.abs(other.offsets[i]) > Math.abs(other.offsets[widest]) ? i : widest;
    }
    double factor = offsets[widest] / other.offsets[widest];
    double tolerance =
        1e-3 * Math.abs(offsets[widest]) + 2 * (noise + Math.abs(factor) * other.noise);
    for (int i = 0; i < offsets.length; i++) {
      if (Math.abs(offsets[i] - factor * other.offsets[i]) > tolerance) {
        return false;
      }
    }
    return true;
  }
}
