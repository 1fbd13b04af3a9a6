package dev.midtick.internal.doctor;

import java.util.List;
import java.util.Objects;

/**
 * Finds motion that goes by the tick and not by {@code dt}. It runs two very short ticks in a row:
 * a field that merely catches up with another moves in the first alone.
 */
final class DtCheck implements Check {
  private static final double SHORT = 1e-3;

  private final Report report;
  private final Streaks streaks;

  DtCheck(Report report, int ticks) {
    this.report = report;
    streaks = new Streaks(ticks);
  }

  @Override
  public void inspect(Trial trial) {
    Reading once = trial.moves().isEmpty() ? null : trial.predict(1, SHORT);
    Reading twice = once == null ? null : trial.predict(2, SHORT);
    if (once == null || twice == null) {
      streaks.advance(List.of());
      return;
    }
    List<Move> suspects =
        trial.moves().stream().filter(move -> keepsMoving(move, once, twice)).toList();
    List<Move> habits = streaks.advance(suspects);
    habits.forEach(move -> report.close(Fault.STRAYS, move.to()));
    for (Move move : Followers.without(habits, trial, report, Fault.IGNORES_DT)) {
      double stray = move.from().distanceTo(Objects.requireNonNull(once.find(move.from())));
      report.add(
          Fault.IGNORES_DT,
          move.to(),
          "changes by "
              + Report.number(move.length())
              + " "
              + trial.when()
              + ", and by "
              + Report.number(stray)
              + " with a thousandth of the dt. A render tick strays that far from the real one.");
    }
  }

  private static boolean keepsMoving(Move move, Reading once, Reading twice) {
    Quantity first = once.find(move.from());
    Quantity second = twice.find(move.from());
    if (first == null || second == null || !move.isReal()) {
      return false;
    }
    double whole = move.length();
    double step = first.distanceTo(second);
    if (move.to().isBlended() || move.to().role.isPlace()) {
      return step > whole / 4 && step < whole * 1000;
    }
    // A velocity that is drawn afresh in each tick is fine; one that builds up is not.
    return Math.abs(step - whole) < whole / 3 && move.from().distanceTo(second) > 1.6 * whole;
  }
}
