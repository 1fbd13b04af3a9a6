package dev.midtick.internal.doctor;

import dev.midtick.internal.blend.BlendedObjects;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.TypeRegistry;

/** Finds the fields that draw code writes. */
final class DrawCheck implements Check {
  private final Report report;
  private final Runnable draw;
  private final SavedState drawn = new SavedState();

  DrawCheck(Report report, Runnable draw) {
    this.report = report;
    this.draw = draw;
  }

  @Override
  public void inspect(Trial trial) {
    trial.start().restore();
    draw.run();
    for (FieldDifference each :
        Differences.between(trial.start(), trial.examined().capture(drawn))) {
      report.add(
          Fault.DRAW_WRITES,
          each.path(),
          "is changed by draw code, from " + each.first() + " to " + each.second() + ".");
    }
  }

  /** Draws a state that cannot be saved, and looks at its blended fields, which can. */
  void inspectOnce(TypeRegistry types, ExaminedGame examined) {
    BlendedObjects blended = new BlendedObjects(types);
    blended.track(examined.game.state());
    Pose pose = blended.newPose();
    pose.read();
    Reading before = examined.read();
    try {
      draw.run();
      for (Move move : before.movesTo(examined.read())) {
        if (move.from().isBlended()) {
          report.add(
              Fault.DRAW_WRITES,
              move.from(),
              "is changed by draw code, by " + Report.number(move.length()) + ".");
        }
      }
    } finally {
      pose.write();
    }
  }
}
