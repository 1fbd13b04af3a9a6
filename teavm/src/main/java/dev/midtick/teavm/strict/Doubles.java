package dev.midtick.teavm.strict;

/** What all the functions do with a double. The ranges of their arguments go by its high word. */
final class Doubles {
  /** One, in the exponent of a high word. */
  static final int EXPONENT_ONE = 1 << 20;

  static final int FRACTION = EXPONENT_ONE - 1;
  static final int BIAS = 1023;

  private Doubles() {}

  /** Returns the upper 32 bits, without the sign. */
  static int high(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 32) & Integer.MAX_VALUE;
  }

  static int exponent(double value) {
    return (high(value) >> 20) - BIAS;
  }

  static double withHigh(double value, int high) {
    return Double.longBitsToDouble(
        (long) high << 32 | (Double.doubleToRawLongBits(value) & 0xFFFF_FFFFL));
  }

  /** Clears the lower 32 bits, so that the product of two such numbers is exact. */
  static double chop(double value) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(value) >>> 32 << 32);
  }

  /** Takes a power from -1022 to 1023. */
  static double twoTo(int power) {
    return withHigh(0, (power + BIAS) << 20);
  }

  /** Multiplies a number near 1 by a power of 2, and rounds at most once. */
  static double scale(double value, int power) {
    return value * twoTo(power / 2) * twoTo(power - power / 2);
  }

  /** Takes the coefficients from the constant one upwards. */
  static double polynomial(double x, double[] coefficients) {
    double sum = coefficients[coefficients.length - 1];
    for (int i = coefficients.length - 2; i >= 0; i--) {
      sum = coefficients[i] + x * sum;
    }
    return sum;
  }
}
