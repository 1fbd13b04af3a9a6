package dev.midtick.teavm.strict;

import static dev.midtick.teavm.strict.Doubles.chop;
import static dev.midtick.teavm.strict.Doubles.high;
import static dev.midtick.teavm.strict.Doubles.polynomial;

/** The angles of a sine, a cosine and a tangent. */
public final class InverseTrigonometry {
  private static final double QUARTER = Math.PI / 2;
  private static final double QUARTER_TAIL = 6.123233995736766e-17;
  private static final double EIGHTH = Math.PI / 4;
  private static final double PI_TAIL = 2 * QUARTER_TAIL;

  private static final double[] SINE_ABOVE = {
    0.16666666666666666, -0.3255658186224009, 0.20121253213486293,
    -0.04005553450067941, 0.0007915349942898145, 3.479331075960212e-5
  };
  private static final double[] SINE_BELOW = {
    1, -2.403394911734414, 2.0209457602335057, -0.6882839716054533, 0.07703815055590194
  };
  private static final double[] TANGENT_EVEN = {
    0.3333333333333293, 0.14285714272503466, 0.09090887133436507,
    0.06661073137387531, 0.049768779946159324, 0.016285820115365782
  };
  private static final double[] TANGENT_ODD = {
    -0.19999999999876483,
    -0.11111110405462356,
    -0.0769187620504483,
    -0.058335701337905735,
    -0.036531572744216916
  };

  private InverseTrigonometry() {}

  /** Returns what {@link StrictMath#asin} does. */
  public static double asin(double x) {
    double size = Math.abs(x);
    if (size < 0.5) {
      return size < 0x1p-27 ? x : x + x * sineExcess(x * x);
    } else if (size == 1) {
      return x * QUARTER;
    }
    double square = (1 - size) * 0.5;
    double root = Math.sqrt(square);
    double excess = sineExcess(square);
    if (high(x) >= 0x3FEF3333) {
      return Math.copySign(QUARTER - (2 * (root + root * excess) - QUARTER_TAIL), x);
    }
    double small = 2 * root * excess - (QUARTER_TAIL - 2 * rootTail(square, root));
    return Math.copySign(EIGHTH - (small - (EIGHTH - 2 * chop(root))), x);
  }

  /** Returns what {@link StrictMath#acos} does. */
  public static double acos(double x) {
    double size = Math.abs(x);
    if (size < 0.5) {
      return QUARTER - (x - (QUARTER_TAIL - x * sineExcess(x * x)));
    } else if (size == 1) {
      return x > 0 ? 0 : Math.PI;
    }
    double square = (1 - size) * 0.5;
    double root = Math.sqrt(square);
    double excess = sineExcess(square) * root;
    return x < 0
        ? Math.PI - 2 * (root + (excess - QUARTER_TAIL))
        : 2 * (chop(root) + (excess + rootTail(square, root)));
  }

  /** Returns asin(x) / x - 1 from the square of x. */
  private static double sineExcess(double square) {
    return square * polynomial(square, SINE_ABOVE) / polynomial(square, SINE_BELOW);
  }

  /** Returns how much the exact root is above the chopped one. */
  private static double rootTail(double square, double root) {
    return (square - chop(root) * chop(root)) / (root + chop(root));
  }

  /** Returns what {@link StrictMath#atan} does. */
  public static double atan(double x) {
    double size = Math.abs(x);
    double angle;
    if (size < 0x1p-29) {
      angle = size;
    } else if (size < 7 / 16.0) {
      angle = size - tangentLack(size);
    } else if (size < 11 / 16.0) {
      angle = from(0.4636476090008061, 2.2698777452961687e-17, (2 * size - 1) / (2 + size));
    } else if (size < 19 / 16.0) {
      angle = from(EIGHTH, QUARTER_TAIL / 2, (size - 1) / (size + 1));
    } else if (size < 39 / 16.0) {
      angle = from(0.982793723247329, 1.3903311031230998e-17, (size - 1.5) / (1 + 1.5 * size));
    } else {
      angle = from(QUARTER, QUARTER_TAIL, -1 / size);
    }
    return Math.copySign(angle, x);
  }

  /** Adds the angle of a small tangent to a known angle. */
  private static double from(double head, double tail, double tangent) {
    return head - ((tangentLack(tangent) - tail) - tangent);
  }

  /** Returns x - atan(x). */
  private static double tangentLack(double x) {
    double square = x * x;
    double fourth = square * square;
    return x
        * (square * polynomial(fourth, TANGENT_EVEN) + fourth * polynomial(fourth, TANGENT_ODD));
  }

  /** Returns what {@link StrictMath#atan2} does. */
  public static double atan2(double y, double x) {
    if (Double.isNaN(x) || Double.isNaN(y)) {
      return Double.NaN;
    }
    return x == 1 ? atan(y) : Math.copySign(upperAngle(Math.abs(y), x), y);
  }

  private static double upperAngle(double y, double x) {
    boolean isLeft = Double.doubleToRawLongBits(x) < 0;
    if (Double.isInfinite(x) && Double.isInfinite(y)) {
      return isLeft ? 3 * EIGHTH : EIGHTH;
    } else if (y == 0 || Double.isInfinite(x)) {
      return isLeft ? Math.PI : 0;
    } else if (x == 0 || Double.isInfinite(y)) {
      return QUARTER;
    }
    int steepness = (high(y) - high(x)) >> 20;
    double angle = steepness > 60 ? QUARTER : atan(Math.abs(y / x));
    return isLeft ? Math.PI - (angle - PI_TAIL) : angle;
  }
}
