package dev.midtick.internal.doctor;

import dev.midtick.internal.track.Identity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the blended positions that leap without a snap. A leap is far longer than the object's
 * steps just before and after it, and than any pace that its class keeps up.
 */
final class TeleportCheck implements Check {
  private static final double TIMES_NEIGHBOURS = 3;
  private static final double TIMES_PACE = 5;

  private final Report report;
  private final UndeclaredWraps wraps = new UndeclaredWraps();
  private final Map<String, Double> paces = new HashMap<>();

  /** For each class, its longest leap, and the lengths of the hops between two rests. */
  private final Map<String, Step> leaps = new LinkedHashMap<>();

  private final Map<String, List<Double>> hops = new HashMap<>();
  private Map<Quantity.Key, Step> last = new LinkedHashMap<>();
  private Map<Quantity.Key, Step> beforeLast = Map.of();

  /**
   * An object's longest move in one tick.
   *
   * @param sudden whether it is far longer than the step before, and not merely fast
   */
  private record Step(Move move, int ahead, String when, boolean sudden) {
    ObjectReading owner() {
      return move.to().owner;
    }

    double length() {
      return move.length();
    }
  }

  TeleportCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    Map<Quantity.Key, Move> longest = new LinkedHashMap<>();
    for (Move move : tick.moves()) {
      if (move.to().isBlended() && move.to().role.isPlace() && move.isReal()) {
        longest.merge(subject(move.to()), move, (a, b) -> b.length() > a.length() ? b : a);
      }
    }
    Map<Quantity.Key, Step> steps = new LinkedHashMap<>();
    longest.forEach(
        (key, move) -> {
          boolean sudden =
              move.length() > TIMES_NEIGHBOURS * length(last, key)
                  && !Continuity.isGradual(move, tick);
          steps.put(key, new Step(move, tick.ahead(), tick.when(), sudden));
        });
    advance(steps);
    wraps.inspect(tick);
  }

  private void advance(Map<Quantity.Key, Step> steps) {
    last.forEach((key, step) -> judge(length(beforeLast, key), step, length(steps, key)));
    beforeLast = last;
    last = steps;
  }

  private void judge(double before, Step step, double after) {
    String kind = step.owner().kind();
    paces.merge(kind, Math.min(step.length(), Math.min(before, after)), Math::max);
    boolean putAway =
        after == 0 && before > 0 && step.move.from().owner.flags != step.owner().flags;
    if (before == 0 && after == 0) {
      hops.computeIfAbsent(kind, unused -> new ArrayList<>()).add(step.length());
    }
    if (step.sudden && !putAway && step.length() > TIMES_NEIGHBOURS * after) {
      leaps.merge(kind, step, (a, b) -> b.length() > 2 * a.length() ? b : a);
    }
  }

  @Override
  public void finish() {
    advance(Map.of());
    List<Step> named = new ArrayList<>();
    leaps.forEach(
        (kind, leap) -> {
          double pace = Math.max(paces.getOrDefault(kind, 0.0), stride(kind));
          if (leap.length() > TIMES_PACE * pace
              && named.stream().noneMatch(by -> carries(by, leap))) {
            named.add(leap);
            report.add(
                Fault.TELEPORT,
                leap.move.to(),
                "leaps by "
                    + Report.number(leap.length())
                    + " "
                    + leap.when
                    + " without a snap, so it is drawn sliding across."
                    + wraps.adviceFor(leap.move.to()));
          }
        });
  }

  /** Returns the shortest hop that recurs, which is how a game on a grid walks; else 0. */
  private double stride(String kind) {
    Set<Float> seen = new HashSet<>();
    return hops.getOrDefault(kind, List.of()).stream()
        .sorted()
        .filter(length -> !seen.add(length.floatValue()))
        .findFirst()
        .orElse(0.0);
  }

  /** All position fields of an object move one thing; each element of an array is its own. */
  private static Quantity.Key subject(Quantity quantity) {
    return new Quantity.Key(new Identity(quantity.owner.object), "", quantity.index);
  }

  private static boolean carries(Step holder, Step part) {
    return holder.ahead == part.ahead && part.owner().isPartOf(holder.owner());
  }

  private static double length(Map<Quantity.Key, Step> steps, Quantity.Key key) {
    Step step = steps.get(key);
    return step == null ? 0 : step.length();
  }
}
