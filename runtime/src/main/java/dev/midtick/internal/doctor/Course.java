package dev.midtick.internal.doctor;

import dev.midtick.internal.Schema;
import dev.midtick.internal.blend.Motion;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.blend.Snaps;
import dev.midtick.internal.snapshot.Image;
import java.util.List;

/** Runs the examined ticks in order, and shows each to the checks as a {@link Trial}. */
final class Course {
  private final Patient patient;
  private final Motion motion;
  private final Pose previous;
  private final Pose current;
  private final Snaps snaps;

  Course(Schema schema, Patient patient) {
    this.patient = patient;
    motion = new Motion(schema);
    previous = motion.newPose();
    current = motion.newPose();
    snaps = motion.newSnaps();
  }

  void run(int ticks, List<Check> checks) {
    Image start = patient.capture(new Image());
    Image end = new Image();
    Reading before = patient.read();
    for (int ahead = 0; ahead < ticks; ahead++) {
      motion.track(patient.game.state());
      previous.read();
      patient.game.tick(ahead).forEach(snaps::addObject);
      patient.capture(end);
      Reading after = patient.read();
      Trial trial = new Trial(patient, ahead, start, before, after, moves(before, after));
      checks.forEach(check -> check.inspect(trial));
      end.restore();
      before = after;
      Image spare = start;
      start = end;
      end = spare;
    }
    checks.forEach(Check::finish);
  }

  /** Leaves out the snapped fields, by the loop's own rules. Spoils the live state. */
  private List<Move> moves(Reading before, Reading after) {
    List<Move> moves = before.movesTo(after);
    current.read();
    snaps.addJumps(previous, current);
    if (!snaps.isEmpty()) {
      previous.take(current, snaps);
      snaps.clear();
      previous.write();
      Reading blendStart = patient.read();
      moves.removeIf(move -> move.to().isBlended() && isSame(blendStart, move.to()));
    }
    return moves;
  }

  private static boolean isSame(Reading reading, Quantity quantity) {
    Quantity other = reading.find(quantity);
    return other != null && other.distanceTo(quantity) == 0;
  }
}
