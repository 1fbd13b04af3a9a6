package dev.midtick.teavm;

/** What {@link ExactOperators} puts in place of an operator. */
final class Operators {
  private Operators() {}

  static float negate(float value) {
    return value * -1;
  }

  static double negate(double value) {
    return value * -1;
  }

  static float remainder(float dividend, float divisor) {
    return (float) remainder((double) dividend, (double) divisor);
  }

  static double remainder(double dividend, double divisor) {
    double rest = Math.abs(dividend);
    double unit = Math.abs(divisor);
    if (!Double.isFinite(rest) || Double.isNaN(unit) || unit == 0) {
      return Double.NaN;
    }
    // Long division in base 2. A step is at least half of the rest, so no subtraction rounds.
    double step = unit;
    while (step * 2 <= rest) {
      step *= 2;
    }
    while (rest >= unit) {
      if (rest >= step) {
        rest -= step;
      }
      step /= 2;
    }
    return Math.copySign(rest, dividend);
  }
}
