package dev.midtick.internal.doctor;

import dev.midtick.internal.blend.BlendedObjects;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.blend.TeleportSet;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.TypeRegistry;
import java.util.List;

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
      ExaminedTick tick =
          new ExaminedTick(examined, ahead, start, before, after, moves(before, after));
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
   * Leaves out the snapped fields, by the loop's own rules. It leaves wrong values in the live
   * objects, so restore them after.
   */
  private List<Move> moves(Reading before, Reading after) {
    List<Move> moves = before.movesTo(after);
    current.read();
    teleports.addJumps(previous, current);
    if (!teleports.isEmpty()) {
      previous.take(current, teleports);
      teleports.clear();
      previous.write();
      Reading blendStart = examined.read();
      moves.removeIf(move -> move.to().isBlended() && isSame(blendStart, move.to()));
    }
    return moves;
  }

  private static boolean isSame(Reading reading, Quantity quantity) {
    Quantity other = reading.find(quantity);
    return other != null && other.distanceTo(quantity) == 0;
  }
}
