package dev.midtick.internal.doctor;

import java.util.List;
import java.util.Objects;

/** Finds the blended fields that a render tick shows far from the real tick's path. */
final class StrayCheck implements Check {
  /** The share of a tick's move that counts as far. Gravity and drag stay well below it. */
  private static final double FAR = 0.3;

  private final Report report;
  private final Streaks streaks;

  StrayCheck(Report report, int ticks) {
    this.report = report;
    streaks = new Streaks(ticks);
  }

  @Override
  public void inspect(Trial trial) {
    Reading half = trial.moves().isEmpty() ? null : trial.predict(1, 0.5);
    Reading halves = half == null ? null : trial.predict(2, 0.5);
    if (half == null || halves == null) {
      streaks.advance(List.of());
      return;
    }
    List<Move> suspects =
        trial.moves().stream().filter(move -> strays(move, half, halves)).toList();
    for (Move move : streaks.advance(suspects)) {
      double stray = offMiddle(move, Objects.requireNonNull(half.find(move.to())));
      report.add(
          Fault.STRAYS,
          move.to(),
          "moves by "
              + Report.number(move.length())
              + " "
              + trial.when()
              + ", and half way through, a render tick strays "
              + Report.number(stray)
              + " from that path.");
    }
  }

  /** A curved path, whose two halves do end where the whole tick does, is right. */
  private static boolean strays(Move move, Reading half, Reading halves) {
    Quantity middle = half.find(move.to());
    Quantity end = halves.find(move.to());
    double far = FAR * move.length();
    return move.to().isBlended()
        && move.to().role.isPlace()
        && move.isReal()
        && middle != null
        && end != null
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
