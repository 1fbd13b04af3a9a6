package dev.midtick.internal.doctor;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds motion that goes by the tick and not by {@code dt}. It runs two very short ticks in a row:
 * a field that merely catches up with another moves in the first alone.
 */
final class DtCheck extends ShortTickCheck {
  DtCheck(Report report, int ticks) {
    super(report, ticks, 1e-3);
  }

  @Override
  void name(List<Move> habits, Trial trial) {
    habits.forEach(move -> report.close(Fault.STRAYS, move.to()));
    for (Move move : Followers.without(habits, trial, report, Fault.IGNORES_DT)) {
      double stray = move.from().distanceTo(once(move, trial));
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

  @Override
  boolean isSuspect(Move move, Quantity once, Quantity twice) {
    if (move.to().isBlended() || move.to().role.isPlace()) {
      double whole = move.length();
      double step = once.distanceTo(twice);
      return step > whole / 4 && step < whole * 1000;
    }
    // Axis by axis, or gravity that goes by dt on one hides drag that does not on another.
    return IntStream.range(0, once.values.length)
        .anyMatch(axis -> buildsUp(move, once, twice, axis));
  }

  /** A velocity that is drawn afresh in each tick is fine; one that builds up is not. */
  private static boolean buildsUp(Move move, Quantity once, Quantity twice, int axis) {
    double whole = Math.abs(move.step(axis));
    double step = Math.abs(twice.values[axis] - once.values[axis]);
    return whole > move.from().noise()
        && Math.abs(step - whole) < whole / 3
        && Math.abs(twice.values[axis] - move.from().values[axis]) > 1.6 * whole;
  }
}
