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
  void name(List<Move> lasting, ExaminedTick tick) {
    lasting.forEach(move -> report.close(Fault.STRAYS, move.to()));
    for (Move move : Followers.without(lasting, tick, report, Fault.IGNORES_DT)) {
      Quantity once = once(move, tick);
      Quantity twice = twice(move, tick);
      int axis = isPlace(move) ? -1 : axisThatBuildsUp(move, once, twice);
      double whole = axis < 0 ? move.length() : Math.abs(move.step(axis));
      double stray =
          axis < 0
              ? move.from().distanceTo(once)
              : Math.abs(new Move(move.from(), once).step(axis));
      report.add(
          Fault.IGNORES_DT,
          move.to(),
          "changes by "
              + Report.number(whole)
              + (axis >= 0 && once.values.length > 1 ? " on one axis" : "")
              + " "
              + tick.when()
              + ", and by "
              + Report.number(stray)
              + " with a thousandth of the dt. A render tick strays that far from the real one.");
    }
  }

  @Override
  boolean isSuspect(Move move, Quantity once, Quantity twice) {
    if (isPlace(move)) {
      double whole = move.length();
      double step = once.distanceTo(twice);
      return step > whole / 4 && step < whole * 1000;
    }
    return axisThatBuildsUp(move, once, twice) >= 0;
  }

  private static boolean isPlace(Move move) {
    return move.to().isBlended() || move.to().role.isPlace();
  }

  /** Returns -1 for none. Taken as a whole, gravity on one axis would hide drag on another. */
  private static int axisThatBuildsUp(Move move, Quantity once, Quantity twice) {
    return IntStream.range(0, once.values.length)
        .filter(axis -> buildsUp(move, once, twice, axis))
        .findFirst()
        .orElse(-1);
  }

  /** A velocity that is drawn afresh in each tick is fine; one that builds up is not. */
  private static boolean buildsUp(Move move, Quantity once, Quantity twice, int axis) {
    double whole = Math.abs(move.step(axis));
    double step = Math.abs(twice.values[axis] - once.values[axis]);
    return whole > Math.max(move.from().noise(), move.length() / 100)
        && Math.abs(step - whole) < whole / 3
        && Math.abs(twice.values[axis] - move.from().values[axis]) > 1.6 * whole;
  }
}
