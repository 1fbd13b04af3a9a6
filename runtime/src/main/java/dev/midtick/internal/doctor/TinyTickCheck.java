package dev.midtick.internal.doctor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what breaks in the render tick of a frame that ends just after a real tick. */
final class TinyTickCheck implements Check {
  /** The least that a frame can end after a tick. */
  private static final double NANOSECOND = 1e-9;

  private final Report report;

  /** The fields that were named, or are not finite after whole ticks either: sentinels. */
  private final Set<String> known = new HashSet<>();

  TinyTickCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    if (tick.ahead() == 0) {
      broken(tick.before()).forEach(quantity -> known.add(quantity.kind()));
    }
    broken(tick.after()).forEach(quantity -> known.add(quantity.kind()));
    tick.start().restore();
    List<Quantity> fresh;
    try {
      tick.examined().game.predict(tick.ahead(), 0, NANOSECOND);
      fresh = broken(tick.examined().read());
    } catch (RuntimeException e) {
      report.add(Fault.TINY_TICK, "", "A tick with a dt of 1 ns throws " + Report.describe(e));
      return;
    }

    // A position is seldom the cause: it takes its NaN from a velocity or a direction.
    fresh.sort(Comparator.comparing(quantity -> quantity.role.isPlace()));
    for (Quantity leader : fresh) {
      if (known.add(leader.kind())) {
        report.add(Fault.TINY_TICK, leader, describe(tick, leader, fresh));
      }
    }
  }

  private String describe(ExaminedTick tick, Quantity leader, List<Quantity> fresh) {
    List<String> followers = new ArrayList<>();
    for (Quantity other : fresh) {
      boolean related =
          other.owner == leader.owner
              || other.owner.isPartOf(leader.owner)
              || other.role == Role.BOUNDS;
      if (related && known.add(other.kind())) {
        followers.add(other.path());
      }
    }
    double sum = 0;
    for (double value : leader.values) {
      sum += value;
    }
    return "becomes " + sum + " " + tick.when() + " if dt is 1 ns." + Report.alongWith(followers);
  }

  private List<Quantity> broken(Reading reading) {
    List<Quantity> broken = new ArrayList<>();
    for (ObjectReading owner : reading.owners) {
      for (Quantity quantity : owner.quantities) {
        if (!quantity.isFinite() && !known.contains(quantity.kind())) {
          broken.add(quantity);
        }
      }
    }
    return broken;
  }
}
