package dev.midtick.internal.doctor;

import dev.midtick.internal.Curve;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the wrapped values that cross their seam outside the range that they declare. */
final class SeamCheck implements Check {
  private final Report report;
  private final Map<String, List<Crossing>> crossings = new LinkedHashMap<>();
  private Map<Quantity.Key, Move> earlier = Map.of();

  SeamCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    Map<Quantity.Key, Move> latest = new HashMap<>();
    for (Move move : tick.moves()) {
      for (int axis = 0; axis < move.to().curves.size(); axis++) {
        if (!Double.isNaN(move.to().curves.get(axis).wrapFrom())) {
          latest.put(move.to().key(), move);
          Move before = earlier.get(move.to().key());
          if (before != null) {
            keepIfAtSeam(new Crossing(move, axis, before.step(axis), tick.when()));
          }
        }
      }
    }
    earlier = latest;
  }

  private void keepIfAtSeam(Crossing crossing) {
    if (crossing.turnsBack() && crossing.fits(curveOf(crossing).period())) {
      List<Crossing> all =
          crossings.computeIfAbsent(crossing.move().to().kind(), unused -> new ArrayList<>());
      if (all.size() < Crossing.ENOUGH) {
        all.add(crossing);
      }
    }
  }

  @Override
  public void finish() {
    for (List<Crossing> all : crossings.values()) {
      Curve curve = curveOf(all.get(0));
      double start = Crossing.startOf(all, curve.period());
      // No wrapFrom helps a value with two seams, such as a remainder of either sign.
      if (!Double.isNaN(start)) {
        all.stream()
            .filter(each -> !each.liesIn(curve.wrapFrom(), curve.period()))
            .findFirst()
            .ifPresent(outside -> name(outside, curve, start));
      }
    }
  }

  private void name(Crossing crossing, Curve curve, double start) {
    report.add(
        Fault.WRAP_RANGE,
        crossing.move().to(),
        crossing.describe()
            + ", but is declared to lie between "
            + Report.number(curve.wrapFrom())
            + " and "
            + Report.number(curve.wrapFrom() + curve.period())
            + ".\n  Set wrapFrom = "
            + Report.literal(start)
            + " in its @Interpolate, or the exact start of its range if you know it.");
  }

  private static Curve curveOf(Crossing crossing) {
    return crossing.move().to().curves.get(crossing.axis());
  }
}
