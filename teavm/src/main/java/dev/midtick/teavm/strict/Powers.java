package dev.midtick.teavm.strict;

import static dev.midtick.teavm.strict.Doubles.BIAS;
import static dev.midtick.teavm.strict.Doubles.FRACTION;
import static dev.midtick.teavm.strict.Doubles.chop;
import static dev.midtick.teavm.strict.Doubles.high;
import static dev.midtick.teavm.strict.Doubles.polynomial;
import static dev.midtick.teavm.strict.Doubles.scale;
import static dev.midtick.teavm.strict.Doubles.withHigh;

/** Raises a number to a power, by way of its logarithm to base 2 in two parts. */
public final class Powers {
  private static final double[] LOGARITHM = {
    0.5999999999999946, 0.4285714285785502, 0.33333332981837743,
    0.272728123808534, 0.23066074577556175, 0.20697501780033842
  };

  private static final Constant LN_2 =
      new Constant(0.6931471805599453, 0.6931471824645996, -1.904654299957768e-9);
  private static final Constant PER_LN_2 =
      new Constant(1.4426950408889634, 1.4426950216293335, 1.9259629911266175e-8);
  private static final Constant TWO_THIRDS_PER_LN_2 =
      new Constant(0.9617966939259756, 0.9617967009544373, -7.028461650952758e-9);
  private static final double LOG2_3_HALVES = 0.5849624872207642;
  private static final double LOG2_3_HALVES_TAIL = 1.350039202129749e-8;
  private static final double OVERFLOW_TAIL = 8.008566259537294e-17;

  /** A number as it is rounded, and as the sum of a short head and a tail. */
  private record Constant(double whole, double head, double tail) {}

  private Powers() {}

  /** Returns what {@link StrictMath#pow} does. */
  public static double pow(double x, double y) {
    double size = Math.abs(x);
    if (y == 0) {
      return 1;
    } else if (Double.isNaN(x) || Double.isNaN(y)) {
      return Double.NaN;
    } else if (Double.isInfinite(y)) {
      return size == 1 ? Double.NaN : (size > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0;
    } else if (y == 1 || y == -1 || y == 2) {
      return y == 1 ? x : y == 2 ? x * x : 1 / x;
    } else if (y == 0.5 && x > 0) {
      return Math.sqrt(x);
    }
    boolean isWhole = Math.floor(y) == y;
    double sign = isWhole && Math.floor(y / 2) != y / 2 ? Math.copySign(1, x) : 1;
    if (size == 0 || Double.isInfinite(size)) {
      return sign * (y < 0 ? 1 / size : size);
    } else if (x < 0 && !isWhole) {
      return Double.NaN;
    }
    return sign * (size == 1 ? 1 : high(y) > 0x41E00000 ? toHugePower(size, y) : toPower(size, y));
  }

  /** From 2 to the 31st on, only a base within a millionth of 1 stays in range. */
  private static double toHugePower(double x, double y) {
    if (high(x) < 0x3FEFFFFF || high(x) > 0x3FF00000) {
      return (x > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0;
    }
    double f = x - 1;
    double lack = f * f * (0.5 - f * (1 / 3.0 - f * 0.25));
    double large = PER_LN_2.head * f;
    double small = f * PER_LN_2.tail - lack * PER_LN_2.whole;
    double head = chop(large + small);
    return twoToProduct(y, head, small - (head - large));
  }

  private static double toPower(double x, double y) {
    int fraction = high(Logarithms.normal(x)) & FRACTION;
    int halved = fraction >= 0xBB67A ? 1 : 0;
    int twos = Logarithms.twosIn(x) + halved;
    int high = (BIAS - halved) << 20 | fraction;
    double factor = withHigh(Logarithms.normal(x), high);
    // The series is about whichever of 1 and 1.5 is nearer.
    int halves = fraction > 0x3988E && halved == 0 ? 1 : 0;
    double centre = 1 + 0.5 * halves;

    double perSum = 1 / (factor + centre);
    double s = (factor - centre) * perSum;
    double sHead = chop(s);
    double sumHead = withHigh(0, (high >> 1 | 0x20000000) + 0x80000 + (halves << 18));
    double sumTail = factor - (sumHead - centre);
    double sTail = perSum * (((factor - centre) - sHead * sumHead) - sHead * sumTail);

    double square = s * s;
    double higher = square * square * polynomial(square, LOGARITHM) + sTail * (sHead + s);
    double seriesHead = chop(3 + sHead * sHead + higher);
    double seriesTail = higher - ((seriesHead - 3) - sHead * sHead);
    double large = sHead * seriesHead;
    double small = sTail * seriesHead + seriesTail * s;
    double productHead = chop(large + small);
    double productTail = small - (productHead - large);

    double logHead = TWO_THIRDS_PER_LN_2.head * productHead;
    double logTail =
        TWO_THIRDS_PER_LN_2.tail * productHead
            + productTail * TWO_THIRDS_PER_LN_2.whole
            + halves * LOG2_3_HALVES_TAIL;
    double head = chop(logHead + logTail + halves * LOG2_3_HALVES + twos);
    return twoToProduct(y, head, logTail - (head - twos - halves * LOG2_3_HALVES - logHead));
  }

  private static double twoToProduct(double y, double logHead, double logTail) {
    double tail = (y - chop(y)) * logHead + y * logTail;
    double head = chop(y) * logHead;
    double sum = tail + head;
    if (sum > 1024 || (sum == 1024 && tail + OVERFLOW_TAIL > sum - head)) {
      return Double.POSITIVE_INFINITY;
    } else if (sum < -1075 || (sum == -1075 && tail <= sum - head)) {
      return 0;
    }
    int twos = high(sum) > high(0.5) ? (int) (sum + Math.copySign(0.5, sum)) : 0;
    head -= twos;
    double rest = chop(tail + head);
    double large = rest * LN_2.head;
    double small = (tail - (rest - head)) * LN_2.whole + rest * LN_2.tail;
    double x = large + small;
    double xTail = small - (x - large);
    double series = Logarithms.exponentialSeries(x);
    return scale(1 - ((x * series / (series - 2) - (xTail + x * xTail)) - x), twos);
  }
}
