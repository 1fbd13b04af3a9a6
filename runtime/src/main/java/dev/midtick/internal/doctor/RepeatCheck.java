package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.platform.Spinning;
import dev.midtick.internal.snapshot.SavedState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the fields that differ when the same tick runs twice from the same state. */
final class RepeatCheck {
  /** Ticks are repeated in batches, so that one wait for the wall clock serves many. */
  private static final int BATCH = 16;

  /** Enough repeats to tell fields with one cause from fields with two. */
  private static final int REPEATS = 5;

  private final Report report;
  private final ExaminedGame examined;
  private final List<SavedState> states =
      Stream.generate(SavedState::new).limit(BATCH + 1).collect(toList());
  private final SavedState repeat = new SavedState();

  RepeatCheck(Report report, ExaminedGame examined) {
    this.report = report;
    this.examined = examined;
  }

  void run(int ticks) {
    for (int done = 0, count; done < ticks; done += count) {
      count = Math.min(BATCH, ticks - done);
      examined.capture(states.get(0));
      for (int i = 0; i < count; i++) {
        examined.game.tick(done + i);
        examined.capture(states.get(i + 1));
      }
      awaitNextMillisecond();
      // Once more than the others, or a counter that cycles with the batch would never differ.
      inspect(done, states.get(0), states.get(1));
      for (int i = 0; i < count; i++) {
        inspect(done + i, states.get(i), states.get(i + 1));
      }
      states.get(count).restore();
    }
  }

  private void inspect(int ahead, SavedState start, SavedState end) {
    List<FieldDifference> first = repeat(ahead, start, end);
    // Beside a field that is known to differ, any other may be its consequence.
    if (first.isEmpty() || first.stream().anyMatch(each -> report.isUnrepeatable(each.path()))) {
      first.forEach(each -> report.markUnrepeatable(each.path()));
      return;
    }
    Map<String, RepeatDeviation> deviations = new LinkedHashMap<>();
    first.forEach(each -> deviations.put(each.path(), new RepeatDeviation(each, REPEATS)));
    for (int run = 1; run < REPEATS; run++) {
      for (FieldDifference each : repeat(ahead, start, end)) {
        RepeatDeviation deviation = deviations.get(each.path());
        if (deviation != null) {
          deviation.set(run, each.second());
        }
      }
    }
    name(ahead, new ArrayList<>(deviations.values()));
  }

  /** Reports the field nearest to the root of each group that varies together. */
  private void name(int ahead, List<RepeatDeviation> deviations) {
    for (RepeatDeviation leader : deviations) {
      FieldDifference difference = leader.difference;
      if (report.isUnrepeatable(difference.path())) {
        continue;
      }
      report.markUnrepeatable(difference.path());
      List<String> followers = new ArrayList<>();
      for (RepeatDeviation other : deviations) {
        String path = other.difference.path();
        if (other.follows(leader) && !report.isUnrepeatable(path)) {
          report.markUnrepeatable(path);
          followers.add(path);
        }
      }
      report.add(
          Fault.UNREPEATABLE,
          difference.path(),
          "differs when tick "
              + examined.game.number(ahead)
              + " runs twice from the same state: "
              + difference.first()
              + ", then "
              + difference.second()
              + "."
              + Report.alongWith(followers));
    }
  }

  private List<FieldDifference> repeat(int ahead, SavedState start, SavedState end) {
    start.restore();
    examined.game.tick(ahead);
    return Differences.between(end, examined.capture(repeat));
  }

  /** A tick is so quick that two runs would else read the same time. */
  static void awaitNextMillisecond() {
    long now = System.currentTimeMillis();
    long deadline = System.nanoTime() + 50_000_000; // In case a test has stopped that clock.
    while (System.currentTimeMillis() == now && System.nanoTime() - deadline < 0) {
      Spinning.hint();
    }
  }
}
