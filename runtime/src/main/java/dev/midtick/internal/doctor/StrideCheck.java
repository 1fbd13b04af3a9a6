package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.platform.Unportable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the blended arrays in which a few elements leap while the rest move on. */
@Unportable("The doctor needs a desktop JVM.")
final class StrideCheck implements Check {
  private static final double TIMES_NEIGHBOURS = 3;
  private static final double TIMES_PACE = 5;

  /** Enough leaps of one field to tell the length of its runs. */
  private static final int ENOUGH = 32;

  private final Report report;
  private final Map<String, List<ArrayLeap>> found = new LinkedHashMap<>();
  private Map<Quantity.Key, Steps> last = Map.of();
  private Map<Quantity.Key, Steps> beforeLast = Map.of();

  /** What one tick did to one array. */
  private static final class Steps {
    final Map<Integer, Move> moves = new LinkedHashMap<>();

    /** The elements that went much further than in the tick before, and not by being fast. */
    final BitSet sudden = new BitSet();

    double snapAbove = Double.POSITIVE_INFINITY;
    String when = "";

    double length(int index) {
      Move move = moves.get(index);
      return move == null ? 0 : move.length();
    }
  }

  StrideCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    Map<Quantity.Key, Steps> arrays = new LinkedHashMap<>();
    tick.moves().forEach(move -> add(move, false, tick, arrays));
    tick.jumps().forEach(move -> add(move, true, tick, arrays));
    arrays.values().forEach(steps -> steps.when = tick.when());
    last.forEach(
        (key, steps) -> judge(beforeLast.getOrDefault(key, new Steps()), steps, arrays.get(key)));
    beforeLast = last;
    last = arrays;
  }

  private void add(Move move, boolean jumped, ExaminedTick tick, Map<Quantity.Key, Steps> arrays) {
    Quantity to = move.to();
    MotionReader reader = tick.examined().reader;
    if (to.index < 0
        || !to.isBlended()
        || to.curves.get(0).stride() > 0
        // Without a snapAbove, only the name tells a raindrop from a light that flashes and fades.
        || !(jumped || to.role.isPlace())
        || !move.isReal()
        || found.getOrDefault(to.kind(), List.of()).size() >= ENOUGH
        || !reader.isElement(to)
        || (jumped && Double.isInfinite(reader.blendOf(to).snapAbove()))) {
      return;
    }
    Steps steps = arrays.computeIfAbsent(to.fieldKey(), unused -> new Steps());
    steps.moves.put(to.index, move);
    if (jumped) {
      steps.snapAbove = reader.blendOf(to).snapAbove();
    }
    Steps before = last.get(to.fieldKey());
    if (move.length() > TIMES_NEIGHBOURS * (before == null ? 0 : before.length(to.index))
        && !Continuity.isGradual(move, tick)) {
      steps.sudden.set(to.index);
    }
  }

  private void judge(Steps before, Steps steps, @Nullable Steps after) {
    if (after == null) {
      return;
    }
    BitSet sudden = new BitSet();
    steps.sudden.stream()
        .filter(i -> steps.length(i) > TIMES_NEIGHBOURS * after.length(i))
        .forEach(sudden::set);
    double[] steady =
        steps.moves.keySet().stream()
            .filter(i -> !sudden.get(i))
            .mapToDouble(steps::length)
            .toArray();
    double pace = Arrays.stream(steady).max().orElse(0);
    double far = Double.isFinite(steps.snapAbove) ? steps.snapAbove : TIMES_PACE * pace;
    List<Move> leaps =
        steps.moves.values().stream()
            .filter(move -> sudden.get(move.to().index) && move.length() > far)
            .collect(toList());
    // An element that hops from rest to rest walks on a grid, or is a bar that is meant to slide.
    boolean wasMoving =
        leaps.stream()
            .anyMatch(move -> before.length(move.to().index) + after.length(move.to().index) > 0);
    if (wasMoving && leaps.size() <= steady.length && pace < far) {
      found
          .computeIfAbsent(leaps.get(0).to().kind(), unused -> new ArrayList<>())
          .add(new ArrayLeap(leaps, sudden, pace, steps.snapAbove, steps.when));
    }
  }

  @Override
  public void finish() {
    for (List<ArrayLeap> all : found.values()) {
      ArrayLeap first = all.get(0);
      report.add(
          Fault.ELEMENT_LEAPS,
          first.longest().to(),
          first.describe() + "\n  Set " + ArrayLeap.optionsFor(all) + " in its @Interpolate.");
      report.close(Fault.TELEPORT, first.longest().to());
    }
  }
}
