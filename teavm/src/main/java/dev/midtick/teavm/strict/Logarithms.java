package dev.midtick.teavm.strict;

import static dev.midtick.teavm.strict.Doubles.BIAS;
import static dev.midtick.teavm.strict.Doubles.FRACTION;
import static dev.midtick.teavm.strict.Doubles.exponent;
import static dev.midtick.teavm.strict.Doubles.high;
import static dev.midtick.teavm.strict.Doubles.polynomial;
import static dev.midtick.teavm.strict.Doubles.scale;
import static dev.midtick.teavm.strict.Doubles.withHigh;

/** The logarithms, and the exponential function. */
public final class Logarithms {
  /** In the square of x, for x (exp(x) + 1) / (exp(x) - 1). */
  private static final double[] EXPONENTIAL = {
    0.16666666666666602,
    -0.0027777777777015593,
    6.613756321437934e-5,
    -1.6533902205465252e-6,
    4.1381367970572385e-8
  };

  private static final double[] EVEN = {
    0.3999999999940942, 0.22222198432149784, 0.15313837699209373
  };
  private static final double[] ODD = {
    0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586
  };
  private static final double LN_2 = 0.6931471803691238;
  private static final double LN_2_TAIL = 1.9082149292705877e-10;
  private static final double PER_LN_2 = 1.4426950408889634;
  private static final double PER_LN_10 = 0.4342944819032518;
  private static final double LOG10_2 = 0.30102999566361177;
  private static final double LOG10_2_TAIL = 3.694239077158931e-13;

  private Logarithms() {}

  /** Returns what {@link StrictMath#exp} does. */
  public static double exp(double x) {
    if (Double.isNaN(x) || x > 709.782712893384) {
      return x * Double.POSITIVE_INFINITY;
    } else if (x < -745.1332191019411) {
      return 0;
    } else if (Math.abs(x) < 0x1p-28) {
      return 1 + x;
    } else if (high(x) <= 0x3FD62E42) {
      double series = exponentialSeries(x);
      return 1 - (x * series / (series - 2) - x);
    }
    int sign = x < 0 ? -1 : 1;
    int twos = high(x) < 0x3FF0A2B2 ? sign : (int) (PER_LN_2 * x + 0.5 * sign);
    double head = x - twos * LN_2;
    double tail = twos * LN_2_TAIL;
    double series = exponentialSeries(head - tail);
    return scale(1 - ((tail - (head - tail) * series / (2 - series)) - head), twos);
  }

  static double exponentialSeries(double x) {
    return x - x * x * polynomial(x * x, EXPONENTIAL);
  }

  /** Returns what {@link StrictMath#log} does. */
  public static double log(double x) {
    if (!isOrdinary(x)) {
      return special(x);
    }
    int fraction = high(normal(x)) & FRACTION;
    // Leaves a factor between the roots of 1/2 and 2.
    int halved = fraction + 0x95F64 > FRACTION ? 1 : 0;
    int twos = twosIn(x) + halved;
    double f = withHigh(normal(x), (BIAS - halved) << 20 | fraction) - 1;
    double lack;
    if ((FRACTION & (2 + fraction)) < 3) {
      lack = f * f * (0.5 - 1 / 3.0 * f) - twos * LN_2_TAIL;
    } else {
      double s = f / (2 + f);
      double square = s * s;
      double fourth = square * square;
      double series = square * polynomial(fourth, ODD) + fourth * polynomial(fourth, EVEN);
      double half = 0.5 * f * f;
      lack =
          fraction >= 0x6147A && fraction <= 0x6B851
              ? half - (s * (half + series) + twos * LN_2_TAIL)
              : s * (f - series) - twos * LN_2_TAIL;
    }
    return twos * LN_2 - (lack - f);
  }

  /** Returns what {@link StrictMath#log10} does. */
  public static double log10(double x) {
    if (!isOrdinary(x)) {
      return special(x);
    }
    int halved = x < 1 ? 1 : 0;
    int twos = twosIn(x) + halved;
    double factor = withHigh(normal(x), (BIAS - halved) << 20 | (high(normal(x)) & FRACTION));
    return twos * LOG10_2_TAIL + PER_LN_10 * log(factor) + twos * LOG10_2;
  }

  private static boolean isOrdinary(double x) {
    return x > 0 && x <= Double.MAX_VALUE;
  }

  private static double special(double x) {
    return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
  }

  /** Scales a number that is too small to have the usual form. */
  static double normal(double x) {
    return x < Double.MIN_NORMAL ? x * 0x1p54 : x;
  }

  static int twosIn(double x) {
    return exponent(normal(x)) - (x < Double.MIN_NORMAL ? 54 : 0);
  }
}
