package dev.midtick.teavm.strict;

import static dev.midtick.teavm.strict.Doubles.exponent;
import static dev.midtick.teavm.strict.Doubles.scale;
import static dev.midtick.teavm.strict.Doubles.twoTo;

/**
 * Reduces an angle of half a million quarter turns or more. It multiplies by 2 / pi in digits of 24
 * bits, and skips the digits that give only whole turns.
 */
final class HugeAngles {
  private static final int BITS = 24;
  private static final int BASE = 1 << BITS;
  private static final int FIRST_DIGITS = 4;
  private static final int MOST_DIGITS = 20;
  private static final String TWO_OVER_PI =
      "A2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163ABDEBBC561B7"
          + "246E3A424DD2E006492EEA09D1921CFE1DEB1CB129A73EE88235F52EBB4484E99C"
          + "7026B45F7E413991D639835339F49C845F8BBDF9283B1FF897FFDE05980FEF2F11"
          + "8B5A0A6D1F6D367ECF27CB09B74F463F669E5FEA2D7527BAC7EBE5F17B3D0739F7"
          + "8A5292EA6BFB5FB11F8D5D0856033046FC7B6BABF0CFBC209AF4361DA9E391615E"
          + "E61B086599855F14A068408DFFD8804D73273106061556CA73A8C960E27BC08C6B";

  /** A quarter turn, in pieces of 24 bits. */
  private static final double[] QUARTER = {
    0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96
  };

  private final double[] angleDigits = new double[3];
  private final int skipped;

  /** The power of 2 that a unit of the product's first term stands for. It is below 3. */
  private final int power;

  /** The fraction of a quarter turn, from its last digit to its first. */
  private final int[] digits = new int[MOST_DIGITS];

  private int quarters;
  private double top;
  private boolean isRoundedUp;

  private HugeAngles(double angle) {
    int shift = exponent(angle) - (BITS - 1);
    double rest = scale(angle, -shift);
    for (int i = 0; i < angleDigits.length; i++) {
      angleDigits[i] = Math.floor(rest);
      rest = (rest - angleDigits[i]) * BASE;
    }
    skipped = Math.max(0, (shift - 3) / BITS);
    power = shift - BITS * (skipped + 1);
  }

  static ReducedAngle reduce(double angle) {
    HugeAngles product = new HugeAngles(angle);
    int count = FIRST_DIGITS;
    for (int more = product.multiply(count); more > 0; more = product.multiply(count)) {
      count += more;
    }
    return product.toRadians(count);
  }

  private double term(int index) {
    double sum = 0;
    for (int i = 0; i < angleDigits.length && i <= skipped + index; i++) {
      int start = (skipped + index - i) * BITS / 4;
      sum += angleDigits[i] * Integer.parseInt(TWO_OVER_PI.substring(start, start + BITS / 4), 16);
    }
    return sum;
  }

  /** Works out some digits, and returns how many more it takes because the first ones cancel. */
  private int multiply(int count) {
    double carried = term(count);
    for (int i = 0; i < count; i++) {
      double carry = Math.floor(carried / BASE);
      digits[i] = (int) (carried - BASE * carry);
      carried = term(count - 1 - i) + carry;
    }
    top = carried * twoTo(power);
    top -= 8 * Math.floor(top / 8);
    quarters = (int) top;
    top -= quarters;
    // The first digit may begin with whole quarters.
    int width = BITS - Math.max(0, power);
    quarters += digits[count - 1] >> width;
    digits[count - 1] &= (1 << width) - 1;
    isRoundedUp = power < 0 ? top >= 0.5 : digits[count - 1] >> (width - 1) != 0;
    if (isRoundedUp) {
      roundUp(count, width);
    }
    for (int i = FIRST_DIGITS; i < count; i++) {
      if (digits[i] != 0) {
        return 0;
      }
    }
    int more = top == 0 ? 1 : 0;
    while (more > 0 && digits[FIRST_DIGITS - more] == 0) {
      more++;
    }
    return more;
  }

  /** Goes to the next quarter, and turns the fraction into the distance from that. */
  private void roundUp(int count, int width) {
    quarters++;
    int borrowed = 0;
    for (int i = 0; i < count; i++) {
      int digit = -digits[i] - borrowed;
      borrowed = digit < 0 ? 1 : 0;
      digits[i] = digit & (BASE - 1);
    }
    digits[count - 1] &= (1 << width) - 1;
    if (power < 0) {
      top = 1 - top - borrowed * twoTo(power);
    }
  }

  private ReducedAngle toRadians(int count) {
    int topDigits = (int) (top * twoTo(-power) / BASE);
    digits[count] = (int) (top * twoTo(-power) - (double) BASE * topDigits);
    digits[count + 1] = topDigits;
    int first = count + 1;
    while (digits[first] == 0) {
      first--;
    }
    double[] terms = new double[first + 1];
    for (int i = 0; i <= first; i++) {
      for (int k = 0; k < QUARTER.length && k <= i; k++) {
        int place = first - i + k;
        terms[i] += QUARTER[k] * (digits[place] * twoTo(power + BITS * (place - count)));
      }
    }
    double head = 0;
    for (int i = first; i >= 0; i--) {
      head += terms[i];
    }
    double tail = terms[0] - head;
    for (int i = 1; i <= first; i++) {
      tail += terms[i];
    }
    return new ReducedAngle(quarters, isRoundedUp ? -head : head, isRoundedUp ? -tail : tail);
  }
}
