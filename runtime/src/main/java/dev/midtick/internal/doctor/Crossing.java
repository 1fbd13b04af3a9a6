package dev.midtick.internal.doctor;

import java.util.List;

/**
 * A number that moves on at a steady pace, and in one tick goes far the other way, as at the seam
 * of a range.
 *
 * @param pace its step in the tick before
 */
record Crossing(Move move, int axis, double pace, String when) {
  /** Enough crossings of one field to tell its range. */
  static final int ENOUGH = 32;

  double low() {
    return Math.min(move.from().values[axis], move.to().values[axis]);
  }

  double high() {
    return Math.max(move.from().values[axis], move.to().values[axis]);
  }

  /** Returns whether it goes against its pace, and by more than a bounce would. */
  boolean turnsBack() {
    return move.step(axis) * pace < 0 && high() - low() > 3 * Math.abs(pace);
  }

  /** Returns whether it keeps its pace, if its range is this wide. */
  boolean fits(double period) {
    return Math.abs(period - (high() - low())) <= 2 * Math.abs(pace);
  }

  /**
   * Returns whether a range holds both ends. A game that wraps first and moves after overshoots its
   * range by up to a step.
   */
  boolean liesIn(double start, double period) {
    return Math.max(start - low(), high() - (start + period)) <= 1.5 * Math.abs(pace);
  }

  /** Returns the likeliest start of a range that holds them all, or NaN if there is none. */
  static double startOf(List<Crossing> all, double period) {
    double lowest = all.stream().mapToDouble(Crossing::low).min().orElseThrow();
    double highest = all.stream().mapToDouble(Crossing::high).max().orElseThrow();
    double from = Math.min(lowest, highest - period);
    double to = Math.max(lowest, highest - period);
    // Pi as a float lies just outside the range of half a turn either way.
    double rounding = period * 1e-6;
    for (double start : new double[] {0, -period / 2, Report.roundest(from, to)}) {
      if (start >= from - rounding
          && start <= to + rounding
          && all.stream().allMatch(each -> each.liesIn(start, period))) {
        return start;
      }
    }
    return Double.NaN;
  }

  String describe() {
    return "wraps from "
        + Report.number(move.from().values[axis])
        + " to "
        + Report.number(move.to().values[axis])
        + " "
        + when;
  }
}
