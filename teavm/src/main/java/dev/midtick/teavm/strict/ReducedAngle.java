package dev.midtick.teavm.strict;

import static dev.midtick.teavm.strict.Doubles.exponent;
import static dev.midtick.teavm.strict.Doubles.high;

/**
 * An angle as a number of quarter turns, and a rest of at most an eighth of a turn.
 *
 * @param tail what {@code head} lacks of that rest
 */
record ReducedAngle(int quarters, double head, double tail) {
  private static final int EIGHTH_TURN = 0x3FE921FB;
  private static final int THREE_EIGHTHS = 0x4002D97C;
  private static final int LAST_MODERATE = 0x413921FB;
  private static final double QUARTER = Math.PI / 2;
  private static final double PER_QUARTER = 0.6366197723675814;

  // A quarter turn in pieces of 33 bits, and what is left of it after each.
  private static final double[] PIECES = {
    1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21
  };
  private static final double[] LEFT = {
    6.077100506506192e-11, 2.0222662487959506e-21, 8.4784276603689e-32
  };

  /** How many bits may cancel before the second and the third piece are needed. */
  private static final int[] SPARE_BITS = {16, 49};

  static boolean isSmall(double angle) {
    return high(angle) <= EIGHTH_TURN;
  }

  /** Takes a finite angle. */
  static ReducedAngle of(double angle) {
    if (isSmall(angle)) {
      return new ReducedAngle(0, angle, 0);
    }
    double size = Math.abs(angle);
    ReducedAngle reduced =
        high(size) < THREE_EIGHTHS
            ? nearOneQuarter(size)
            : high(size) <= LAST_MODERATE ? moderate(size) : HugeAngles.reduce(size);
    return angle < 0 ? reduced.negated() : reduced;
  }

  ReducedAngle negated() {
    return new ReducedAngle(-quarters, -head, -tail);
  }

  private static ReducedAngle nearOneQuarter(double angle) {
    double rest = angle - PIECES[0];
    return high(angle) == high(QUARTER)
        ? less(1, rest - PIECES[1], LEFT[1])
        : less(1, rest, LEFT[0]);
  }

  private static ReducedAngle moderate(double angle) {
    int quarters = (int) (angle * PER_QUARTER + 0.5);
    double rest = angle - quarters * PIECES[0];
    double excess = quarters * LEFT[0];
    boolean mayCancel = quarters >= 32 || high(angle) == high(quarters * QUARTER);
    for (int i = 1; mayCancel && i < PIECES.length; i++) {
      if (exponent(angle) - exponent(rest - excess) <= SPARE_BITS[i - 1]) {
        break;
      }
      double before = rest;
      double piece = quarters * PIECES[i];
      rest = before - piece;
      excess = quarters * LEFT[i] - ((before - rest) - piece);
    }
    return less(quarters, rest, excess);
  }

  private static ReducedAngle less(int quarters, double rest, double excess) {
    double head = rest - excess;
    return new ReducedAngle(quarters, head, (rest - head) - excess);
  }
}
