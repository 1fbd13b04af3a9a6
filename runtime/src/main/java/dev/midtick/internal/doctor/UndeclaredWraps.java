package dev.midtick.internal.doctor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Works out the range of a position that wraps without saying so. One leap back may as well be a
 * respawn, so it takes two between the same ends, in which nothing else of the object leaps.
 */
final class UndeclaredWraps {
  private final Map<String, List<Crossing>> crossings = new HashMap<>();
  private Map<Quantity.Key, Move> earlier = Map.of();

  void inspect(ExaminedTick tick) {
    Map<Quantity.Key, Move> latest = new HashMap<>();
    for (Move move : tick.moves()) {
      if (move.to().isBlended() && move.to().role.isPlace() && move.to().index < 0) {
        latest.put(move.to().key(), move);
      }
    }
    for (Move move : tick.moves()) {
      Move before = earlier.get(move.to().key());
      // A vector has one range for all its axes, which few screens have.
      if (before != null && move.to().values.length == 1 && move.to().curves.get(0).isLinear()) {
        Crossing crossing = new Crossing(move, 0, before.step(0), tick.when());
        if (crossing.turnsBack() && leapsAlone(move, latest)) {
          keep(crossing);
        }
      }
    }
    earlier = latest;
  }

  /**
   * Returns a line of advice if the field wraps round a range that does not start at 0, else "".
   */
  String adviceFor(Quantity quantity) {
    List<Crossing> all = crossings.getOrDefault(quantity.kind(), List.of());
    if (all.size() < 2) {
      return "";
    }
    Crossing first = all.get(0);
    double leap = first.high() - first.low();
    double period = Report.roundest(leap, leap + 1.1 * Math.abs(first.pace()));
    double start = Crossing.startOf(all, period);
    return Double.isNaN(start)
            || !all.stream().allMatch(each -> each.fits(period))
            || all.stream().allMatch(each -> each.liesIn(0, period))
        ? ""
        : "\n  It seems to wrap round a range of about @Interpolate(wrap = "
            + Report.literal(period)
            + ", wrapFrom = "
            + Report.literal(start)
            + ").";
  }

  private void keep(Crossing crossing) {
    List<Crossing> all =
        crossings.computeIfAbsent(crossing.move().to().kind(), unused -> new ArrayList<>());
    if (all.size() < Crossing.ENOUGH) {
      all.add(crossing);
    }
  }

  private boolean leapsAlone(Move leap, Map<Quantity.Key, Move> latest) {
    for (Quantity other : leap.to().owner.quantities) {
      Move move = latest.get(other.key());
      Move before = earlier.get(other.key());
      if (move != null
          && !other.name.equals(leap.to().name)
          && (before == null || move.length() > 3 * before.length())) {
        return false;
      }
    }
    return true;
  }
}
