package dev.midtick.teavm.strict;

import static dev.midtick.teavm.strict.Doubles.EXPONENT_ONE;
import static dev.midtick.teavm.strict.Doubles.chop;
import static dev.midtick.teavm.strict.Doubles.high;
import static dev.midtick.teavm.strict.Doubles.polynomial;
import static dev.midtick.teavm.strict.Doubles.withHigh;

/** The sine, the cosine and the tangent. */
public final class Trigonometry {
  private static final double SINE_CUBE = -0.16666666666666632;
  private static final double[] SINE = {
    0.00833333333332249,
    -0.0001984126982985795,
    2.7557313707070068e-6,
    -2.5050760253406863e-8,
    1.58969099521155e-10
  };
  private static final double[] COSINE = {
    0.0416666666666666, -0.001388888888887411, 2.480158728947673e-5,
    -2.7557314351390663e-7, 2.087572321298175e-9, -1.1359647557788195e-11
  };
  private static final double TANGENT_CUBE = 0.3333333333333341;
  private static final double[] TANGENT_ODD = {
    0.13333333333320124, 0.021869488294859542, 0.0035920791075913124,
    0.0005880412408202641, 7.817944429395571e-5, -1.8558637485527546e-5
  };
  private static final double[] TANGENT_EVEN = {
    0.05396825397622605, 0.0088632398235993, 0.0014562094543252903,
    0.0002464631348184699, 7.140724913826082e-5, 2.590730518636337e-5
  };
  private static final double EIGHTH_TAIL = 3.061616997868383e-17;

  private Trigonometry() {}

  /** Returns what {@link StrictMath#sin} does. */
  public static double sin(double angle) {
    if (ReducedAngle.isSmall(angle)) {
      double square = angle * angle;
      return Math.abs(angle) < 0x1p-27
          ? angle
          : angle + square * angle * (SINE_CUBE + square * polynomial(square, SINE));
    }
    return sineAhead(angle, 0);
  }

  /** Returns what {@link StrictMath#cos} does. */
  public static double cos(double angle) {
    return sineAhead(angle, 1);
  }

  /** Returns what {@link StrictMath#tan} does. */
  public static double tan(double angle) {
    if (!Double.isFinite(angle)) {
      return Double.NaN;
    }
    ReducedAngle rest = ReducedAngle.of(angle);
    return tangent(rest.head(), rest.tail(), (rest.quarters() & 1) != 0);
  }

  private static double sineAhead(double angle, int quartersAhead) {
    if (!Double.isFinite(angle)) {
      return Double.NaN;
    }
    ReducedAngle rest = ReducedAngle.of(angle);
    int quarters = rest.quarters() + quartersAhead;
    double value =
        (quarters & 1) == 0 ? sine(rest.head(), rest.tail()) : cosine(rest.head(), rest.tail());
    return (quarters & 2) == 0 ? value : -value;
  }

  private static double sine(double x, double tail) {
    double square = x * x;
    double cube = square * x;
    double higher = square * (0.5 * tail - cube * polynomial(square, SINE));
    return Math.abs(x) < 0x1p-27 ? x : x - ((higher - tail) - cube * SINE_CUBE);
  }

  private static double cosine(double x, double tail) {
    double square = x * x;
    double higher = square * (square * polynomial(square, COSINE)) - x * tail;
    // From 0.3 on, about a quarter of x comes off both large terms, where it is exact.
    int size = high(x);
    double moved =
        size < 0x3FD33333 ? 0 : size > 0x3FE90000 ? 0.28125 : withHigh(0, size - 2 * EXPONENT_ONE);
    return Math.abs(x) < 0x1p-27 ? 1 : (1 - moved) - ((0.5 * square - moved) - higher);
  }

  /** Returns the tangent, or that of the angle a quarter turn on. */
  private static double tangent(double x, double tail, boolean isTurned) {
    if (Math.abs(x) < 0x1p-28) {
      return isTurned ? minusReciprocal(x, tail) : x;
    } else if (high(x) < 0x3FE59428) {
      double excess = tangentExcess(x, tail);
      return isTurned ? minusReciprocal(x, excess) : x + excess;
    }
    // From 0.67 on, the distance from an eighth of a turn gives the better result.
    double sign = x < 0 ? -1 : 1;
    double near = (Math.PI / 4 - sign * x) + (EIGHTH_TAIL - sign * tail);
    double excess = tangentExcess(near, 0);
    double tangent = near + excess;
    double one = isTurned ? -1 : 1;
    return sign * (one - 2 * (near - (tangent * tangent / (tangent + one) - excess)));
  }

  /** Returns how much the tangent is above x. */
  private static double tangentExcess(double x, double tail) {
    double square = x * x;
    double fourth = square * square;
    double cube = square * x;
    double series = polynomial(fourth, TANGENT_ODD) + square * polynomial(fourth, TANGENT_EVEN);
    return tail + square * (cube * series + tail) + TANGENT_CUBE * cube;
  }

  private static double minusReciprocal(double head, double tail) {
    double sum = chop(head + tail);
    double sumTail = tail - (sum - head);
    double rough = -1 / (head + tail);
    double chopped = chop(rough);
    return chopped + rough * ((1 + chopped * sum) + chopped * sumTail);
  }
}
