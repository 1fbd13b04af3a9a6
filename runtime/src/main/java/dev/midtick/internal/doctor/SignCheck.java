package dev.midtick.internal.doctor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the scales that are blended through 0. Such a number changes its sign at once, keeps its
 * size, and is calm in the ticks around.
 */
final class SignCheck implements Check {
  /** The share of a number's size by which it may change in a tick and still be calm. */
  private static final double CALM = 0.25;

  /** One calm tick after a flip could also be the crest of a quick oscillation. */
  private static final int TICKS_AFTER = 2;

  private final Report report;
  private final List<Flip> flips = new ArrayList<>();

  /** The readings from the start of the tick before the oldest open flip. */
  private final Deque<Reading> readings = new ArrayDeque<>();

  private record Flip(Move move, int axis, int ahead, String when) {
    double size() {
      return Math.abs(move.from().values[axis]);
    }
  }

  SignCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    if (readings.isEmpty()) {
      readings.addAll(List.of(tick.before(), tick.before()));
    }
    readings.add(tick.after());
    if (readings.size() > TICKS_AFTER + 3) {
      readings.remove();
    }
    for (Flip flip : flips) {
      if (flip.ahead + TICKS_AFTER == tick.ahead() && isCalmAround(flip)) {
        name(flip);
      }
    }
    flips.removeIf(flip -> flip.ahead + TICKS_AFTER == tick.ahead());
    for (Move move : tick.moves()) {
      for (int axis = 0; axis < move.to().curves.size(); axis++) {
        if (flips(move, axis) && isScale(move, axis, tick)) {
          flips.add(new Flip(move, axis, tick.ahead(), tick.when()));
        }
      }
    }
  }

  private static boolean flips(Move move, int axis) {
    double from = move.from().values[axis];
    return move.to().curves.get(axis).isLinear()
        && Math.abs(from) > move.from().noise()
        && Math.abs(from + move.to().values[axis]) < CALM * Math.abs(from);
  }

  private boolean isScale(Move move, int axis, ExaminedTick tick) {
    Quantity to = move.to();
    return Role.isScale(to.owner.holder, to.name, Math.abs(to.values[axis]))
        && report.isOpen(Fault.SIGN_FLIPS, to)
        && !Continuity.isGradual(move, tick);
  }

  private boolean isCalmAround(Flip flip) {
    double[] values =
        readings.stream()
            .map(reading -> reading.find(flip.move.to()))
            .mapToDouble(quantity -> quantity == null ? Double.NaN : quantity.values[flip.axis])
            .toArray();
    // The flip itself lies between the second value and the third.
    return IntStream.of(0, 2, 3)
        .allMatch(i -> Math.abs(values[i + 1] - values[i]) < CALM * flip.size());
  }

  private void name(Flip flip) {
    report.add(
        Fault.SIGN_FLIPS,
        flip.move.to(),
        "flips from "
            + Report.number(flip.move.from().values[flip.axis])
            + " to "
            + Report.number(flip.move.to().values[flip.axis])
            + " "
            + flip.when
            + ", and is drawn shrinking through 0.");
    report.close(Fault.ELEMENT_LEAPS, flip.move.to());
    report.close(Fault.TELEPORT, flip.move.to());
  }
}
