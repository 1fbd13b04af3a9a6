package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Curve;
import dev.midtick.internal.blend.BlendedObjects;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.blend.TeleportSet;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.TypeRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Runs the examined ticks in order, and shows each to the checks as a {@link ExaminedTick}. */
final class TickProbeRunner {
  private final ExaminedGame examined;
  private final BlendedObjects blended;
  private final Pose previous;
  private final Pose current;
  private final TeleportSet teleports;

  TickProbeRunner(TypeRegistry types, ExaminedGame examined) {
    this.examined = examined;
    blended = new BlendedObjects(types);
    previous = blended.newPose();
    current = blended.newPose();
    teleports = blended.newTeleports();
  }

  void run(int ticks, List<Check> checks) {
    SavedState start = examined.capture(new SavedState());
    SavedState end = new SavedState();
    Reading before = examined.read();
    for (int ahead = 0; ahead < ticks; ahead++) {
      blended.track(examined.game.state());
      previous.read();
      examined.game.tick(ahead).forEach(teleports::addObject);
      examined.capture(end);
      Reading after = examined.read();
      current.read();
      List<Move> moves = before.movesTo(after);
      removeSnapped(moves);
      teleports.addJumps(previous, current);
      List<Move> jumps = removeSnapped(moves);
      removeSnappedRuns(moves);
      ExaminedTick tick =
          new ExaminedTick(examined, ahead, start, before, after, moves, jumps, new HashMap<>());
      checks.forEach(check -> check.inspect(tick));
      end.restore();
      before = after;
      SavedState spare = start;
      start = end;
      end = spare;
    }
    checks.forEach(Check::finish);
  }

  /**
   * Removes the moves that {@link #teleports} snaps, by the loop's own rules, and returns them. It
   * leaves wrong values in the live objects, so restore them after.
   */
  private List<Move> removeSnapped(List<Move> moves) {
    if (teleports.isEmpty()) {
      return List.of();
    }
    previous.take(current, teleports);
    teleports.clear();
    previous.write();
    Reading blendStart = examined.read();
    Predicate<Move> isSnapped = move -> move.to().isBlended() && isSame(blendStart, move.to());
    List<Move> snapped = moves.stream().filter(isSnapped).collect(toList());
    moves.removeIf(isSnapped);
    return snapped;
  }

  /** Removes the moves in each run of an array that goes further than its {@code snapAbove}. */
  private static void removeSnappedRuns(List<Move> moves) {
    Map<Quantity.Key, Double> squares = new HashMap<>();
    Predicate<Move> isInRun = move -> move.to().isBlended() && curveOf(move).stride() > 0;
    for (Move move : moves) {
      if (isInRun.test(move)) {
        squares.merge(runOf(move), Math.pow(move.length(), 2), Double::sum);
      }
    }
    moves.removeIf(
        isInRun.and(
            move -> Math.sqrt(squares.getOrDefault(runOf(move), 0.0)) > curveOf(move).snapAbove()));
  }

  private static Curve curveOf(Move move) {
    return move.to().curves.get(0);
  }

  private static Quantity.Key runOf(Move move) {
    Quantity.Key element = move.to().key();
    int run = Math.floorDiv(element.index(), curveOf(move).stride());
    return new Quantity.Key(element.owner(), element.name(), run);
  }

  private static boolean isSame(Reading reading, Quantity quantity) {
    Quantity other = reading.find(quantity);
    return other != null && other.distanceTo(quantity) == 0;
  }
}
