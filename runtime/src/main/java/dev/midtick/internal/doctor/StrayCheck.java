package dev.midtick.internal.doctor;

import java.util.List;

/** Finds the blended fields that a render tick shows far from the real tick's path. */
final class StrayCheck extends ShortTickCheck {
  /** The share of a tick's move that counts as far. Gravity and drag stay well below it. */
  private static final double FAR = 0.3;

  StrayCheck(Report report, int ticks) {
    super(report, ticks, 0.5);
  }

  @Override
  void name(List<Move> lasting, ExaminedTick tick) {
    for (Move move : Followers.without(lasting, tick, report, Fault.STRAYS)) {
      double stray = offMiddle(move, once(move, tick));
      report.add(
          Fault.STRAYS,
          move.to(),
          "moves by "
              + Report.number(move.length())
              + " "
              + tick.when()
              + ", and half way through, a render tick strays "
              + Report.number(stray)
              + " from that path.");
    }
  }

  /** A curved path, whose two halves do end where the whole tick does, is right. */
  @Override
  boolean isSuspect(Move move, Quantity middle, Quantity end) {
    double far = FAR * move.length();
    return move.to().isBlended()
        && move.to().role.isPlace()
        && offMiddle(move, middle) > far
        && end.distanceTo(move.to()) > far;
  }

  /** Uses only distances, which hold across a wrap: this is the median of a triangle. */
  private static double offMiddle(Move move, Quantity middle) {
    double a = middle.distanceTo(move.from());
    double b = middle.distanceTo(move.to());
    double c = move.length();
    return Math.sqrt(Math.max(0, (a * a + b * b) / 2 - c * c / 4));
  }
}
