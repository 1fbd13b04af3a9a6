package dev.midtick.internal.doctor;

import dev.midtick.internal.Lerp;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the angles that are blended along a line. Such a number jumps by nearly a full turn, and
 * but for that turn goes at the pace of the tick before or after.
 */
final class AngleCheck implements Check {
  private final Report report;
  private Map<Quantity.Key, Move> earlier = new HashMap<>();
  private String earlierWhen = "";

  AngleCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    Map<Quantity.Key, Move> latest = new HashMap<>();
    for (Move move : tick.moves()) {
      Quantity to = move.to();
      // A lone position that wraps at 360 is a teleport.
      if (to.isBlended() && !(to.role.isPlace() && to.values.length == 1)) {
        latest.put(to.key(), move);
        Move before = earlier.get(to.key());
        for (int i = 0; before != null && i < to.values.length; i++) {
          inspect(move, tick.when(), before, i);
          inspect(before, earlierWhen, move, i);
        }
      }
    }
    earlier = latest;
    earlierWhen = tick.when();
  }

  private void inspect(Move move, String when, Move neighbour, int i) {
    double from = move.from().values[i];
    double to = move.to().values[i];
    double pace = neighbour.step(i);
    boolean degrees = wraps(from, to, pace, Lerp.DEGREES);
    if (move.to().curves.get(i).isLinear() && (degrees || wraps(from, to, pace, Lerp.RADIANS))) {
      report.add(
          Fault.ANGLE_WRAPS,
          move.to(),
          "wraps from "
              + Report.number(from)
              + " to "
              + Report.number(to)
              + " "
              + when
              + ", like an angle in "
              + (degrees ? "degrees" : "radians")
              + ", and is blended the long way round.");
      report.close(Fault.TELEPORT, move.to());
      report.close(Fault.ELEMENT_LEAPS, move.to());
      report.close(Fault.SIGN_FLIPS, move.to());
    }
  }

  private static boolean wraps(double from, double to, double pace, double turn) {
    double step = to - from;
    double rest = step - Math.copySign(turn, step);
    return rest / pace > 0.5
        && rest / pace < 2
        && Math.abs(step) > turn * 0.6
        && Math.abs(step) < turn
        && Math.max(Math.abs(from), Math.abs(to)) <= turn;
  }
}
