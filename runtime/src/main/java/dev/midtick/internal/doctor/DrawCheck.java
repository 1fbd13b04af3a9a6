package dev.midtick.internal.doctor;

import dev.midtick.internal.blend.BlendedObjects;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.type.TypeRegistry;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Finds the fields that draw code writes. */
final class DrawCheck implements Check {
  private final Report report;
  private final Runnable draw;
  private final SavedState drawn = new SavedState();
  private final Set<String> paths = new HashSet<>();

  DrawCheck(Report report, Runnable draw) {
    this.report = report;
    this.draw = draw;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    tick.start().restore();
    draw.run();
    for (FieldDifference each : Differences.between(tick.start(), tick.examined().capture(drawn))) {
      if (paths.add(Report.fieldOf(each.path()))) {
        name(each, tick.before());
      }
    }
  }

  private void name(FieldDifference write, Reading reading) {
    String path = write.path();
    ObjectReading owner = reading.ownerOf(path);
    report.add(
        Fault.DRAW_WRITES,
        path,
        owner,
        owner.fieldOn(path),
        "is changed by draw code, from " + write.first() + " to " + write.second() + ".");
  }

  /** Draws a state that cannot be saved, and looks at its blended fields, which can. */
  void inspectOnce(TypeRegistry types, ExaminedGame examined) {
    BlendedObjects blended = new BlendedObjects(types);
    blended.track(examined.game.state());
    Pose pose = blended.newPose();
    pose.read();
    Reading before = examined.reader.readBlends(blended);
    Set<String> named = new HashSet<>();
    try {
      draw.run();
      for (Move move : before.movesTo(examined.reader.readBlends(blended))) {
        Quantity written = move.from();
        if (named.add(written.kind())) {
          FieldPath owner =
              Paths.find(types, examined.game.state(), FieldPath.ROOT, written.owner.object);
          report.add(
              Fault.DRAW_WRITES,
              written.pathFrom(Objects.requireNonNullElse(owner, FieldPath.ROOT)),
              written.owner,
              written.name,
              "is changed by draw code, by " + Report.number(move.length()) + ".");
        }
      }
    } finally {
      pose.write();
    }
  }
}
