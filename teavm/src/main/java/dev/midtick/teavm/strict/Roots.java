package dev.midtick.teavm.strict;

import static dev.midtick.teavm.strict.Doubles.EXPONENT_ONE;
import static dev.midtick.teavm.strict.Doubles.high;
import static dev.midtick.teavm.strict.Doubles.twoTo;
import static dev.midtick.teavm.strict.Doubles.withHigh;

/** The cube root, and the length of a vector. */
public final class Roots {
  private Roots() {}

  /** Returns what {@link StrictMath#cbrt} does. */
  public static double cbrt(double x) {
    if (x == 0 || !Double.isFinite(x)) {
      return x;
    }
    double size = Math.abs(x);
    // A third of the exponent gives 5 bits, a rational step 23, and Newton's step the rest.
    double root =
        size < Double.MIN_NORMAL
            ? withHigh(size * 0x1p54, high(size * 0x1p54) / 3 + 696219795)
            : withHigh(0, high(size) / 3 + 715094163);
    double s = 19 / 35.0 + root * root / size * root;
    root *= 5 / 14.0 + 45 / 28.0 / (s + 99 / 70.0 + -864 / 1225.0 / s);
    root = withHigh(0, high(root) + 1);
    double other = size / (root * root);
    return Math.copySign(root + root * ((other - root) / (root + root + other)), x);
  }

  /** Returns what {@link StrictMath#hypot} does. */
  public static double hypot(double x, double y) {
    if (Double.isInfinite(x) || Double.isInfinite(y)) {
      return Double.POSITIVE_INFINITY;
    }
    double a = Math.max(Math.abs(x), Math.abs(y));
    double b = Math.min(Math.abs(x), Math.abs(y));
    if (Double.isNaN(a) || b == 0 || high(a) - high(b) > 60 * EXPONENT_ONE) {
      return a + b;
    } else if (b < Double.MIN_NORMAL) {
      // fdlibm splits these by their words from before the scaling.
      return length(a * 0x1p1022, b * 0x1p1022, high(a), high(b)) * 0x1p-1022;
    }
    int twos = high(a) > high(0x1p500) ? 600 : b < 0x1p-500 ? -600 : 0;
    a *= twoTo(-twos);
    b *= twoTo(-twos);
    return length(a, b, high(a), high(b)) * twoTo(twos);
  }

  private static double length(double a, double b, int aHigh, int bHigh) {
    double gap = a - b;
    if (gap > b) {
      double head = withHigh(0, aHigh);
      return Math.sqrt(head * head + (b * b + (a - head) * (a + head)));
    }
    double bHead = withHigh(0, bHigh);
    double twiceHead = withHigh(0, aHigh + EXPONENT_ONE);
    double small = twiceHead * (b - bHead) + (a + a - twiceHead) * b;
    return Math.sqrt(twiceHead * bHead + (gap * gap + small));
  }
}
