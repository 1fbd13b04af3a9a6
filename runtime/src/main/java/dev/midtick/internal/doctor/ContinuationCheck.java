package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.loop.DryRun;
import dev.midtick.internal.snapshot.SavedState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a tick does because of its number, and so does again in a continuation. It runs two
 * very short parts, and keeps the changes of the second that neither a longer first part makes, nor
 * a second under the numbers around. What every tick does is a counter, or {@link DtCheck}'s.
 */
final class ContinuationCheck implements Check {
  private static final double SHORT = 1e-3;

  /** The most ticks in a row that are still taken for an event. */
  private static final int LONGEST_EVENT = 3;

  private final Report report;
  private final SavedState first = new SavedState();
  private final SavedState second = new SavedState();
  private final SavedState other = new SavedState();

  ContinuationCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    if (tick.runPart(SHORT)) {
      tick.examined().capture(first);
      if (runSecondPart(tick, 0, SHORT) == null) {
        tick.examined().capture(second);
        findRepeats(tick);
      } else {
        findCauseOfThrow(tick);
      }
    }
  }

  private void findRepeats(ExaminedTick tick) {
    if (!runUnderOtherNumber(tick, 1) || other.sameAs(second)) {
      return;
    }
    List<FieldDifference> changes = lackedByOther(Differences.between(first, second));
    if (changes.isEmpty() || !tick.runPart(2 * SHORT)) {
      return;
    }
    tick.examined().capture(other);
    changes = lackedByOther(changes);
    long number = tick.examined().game.number(tick.ahead());
    List<FieldDifference> repeats = number == 0 ? changes : List.of();
    for (int back = 1; repeats.isEmpty() && back <= Math.min(number, LONGEST_EVENT); back++) {
      repeats = runUnderOtherNumber(tick, -back) ? lackedByOther(changes) : repeats;
    }
    if (!repeats.isEmpty()) {
      FieldDifference leader = repeats.get(0);
      name(
          tick,
          repeats,
          "changes it again, from " + leader.first() + " to " + leader.second() + ".");
    }
  }

  /** Halves rule out the very short {@code dt} as the cause. */
  private void findCauseOfThrow(ExaminedTick tick) {
    RuntimeException thrown =
        tick.runPart(1) && tick.runPart(0.5) ? runSecondPart(tick, 0, 0.5) : null;
    if (thrown == null) {
      return;
    }
    List<FieldDifference> changes = Differences.between(tick.start(), first);
    if (runUnderOtherNumber(tick, 1)) {
      changes = lackedByOther(changes);
    } else if (tick.runPart(2 * SHORT)) {
      tick.examined().capture(other);
      changes = lackedByOther(changes);
    }
    name(tick, owedToTheNumber(tick, changes), "throws " + Report.describe(thrown));
  }

  /** Leaves out what a first part also does under the next number, unless that is everything. */
  private List<FieldDifference> owedToTheNumber(ExaminedTick tick, List<FieldDifference> changes) {
    tick.start().restore();
    if (runPart(tick, 1, 0, SHORT) != null) {
      return changes;
    }
    tick.examined().capture(other);
    List<FieldDifference> owed =
        changes.stream().filter(new Changes(tick.start(), other)::lacks).collect(toList());
    return owed.isEmpty() ? changes : owed;
  }

  private void name(ExaminedTick tick, List<FieldDifference> changes, String outcome) {
    List<String> paths =
        new ArrayList<>(changes.stream().map(FieldDifference::path).collect(toList()));
    String path = paths.isEmpty() ? "" : paths.remove(0);
    report.add(
        Fault.HAPPENS_TWICE,
        path,
        (path.isEmpty() ? "Something happens " : "is changed ")
            + tick.when()
            + ". If that tick runs in two parts, the second "
            + outcome
            + Report.alongWith(paths));
  }

  /** Returns the changes that the run from {@link #first} to {@link #other} does not have. */
  private List<FieldDifference> lackedByOther(List<FieldDifference> changes) {
    Changes others = new Changes(first, other);
    return changes.stream()
        .filter(change -> others.lacks(change) && !Changes.isRounding(change))
        .filter(change -> !report.isUnrepeatable(change.path()))
        .collect(toList());
  }

  private boolean runUnderOtherNumber(ExaminedTick tick, int offset) {
    first.restore();
    boolean ran = runSecondPart(tick, offset, SHORT) == null;
    tick.examined().capture(other);
    return ran;
  }

  /** Goes on from the live state, under the tick's number plus {@code offset}. */
  private static @Nullable RuntimeException runSecondPart(
      ExaminedTick tick, int offset, double share) {
    return runPart(tick, offset, share, share);
  }

  private static @Nullable RuntimeException runPart(
      ExaminedTick tick, int offset, double from, double share) {
    DryRun<?> game = tick.examined().game;
    double seconds = game.tickSeconds();
    try {
      game.predictAs(
          game.number(tick.ahead()) + offset, tick.ahead(), from * seconds, share * seconds);
      return null;
    } catch (RuntimeException e) {
      return e;
    }
  }
}
