package dev.midtick.internal.doctor;

import dev.midtick.internal.loop.Checks;
import dev.midtick.internal.loop.DryRun;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.view.LoopMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses the checks, runs them, and puts the state back. */
public final class Examination {
  private Examination() {}

  /** Examines the next {@code ticks} ticks of {@code game}, and its draw code if there is some. */
  public static <T> List<FaultReport> run(
      TypeRegistry types, DryRun<T> game, int ticks, @Nullable Consumer<? super T> draw) {
    Report report = new Report();
    ExaminedGame examined = new ExaminedGame(types, game);
    DrawCheck drawCheck = draw == null ? null : new DrawCheck(report, () -> game.draw(draw));
    String whyNoUndo = Checks.whyNoUndo(types);
    if (whyNoUndo != null) {
      if (drawCheck != null) {
        drawCheck.inspectOnce(types, examined);
      }
      report.add(Fault.NOT_EXAMINED, "", "No tick was run. " + whyNoUndo);
      return report.findings();
    }
    List<Check> checks = motionChecks(report, game.mode(), ticks);
    if (drawCheck != null) {
      checks.add(drawCheck);
    }
    SavedState original = examined.capture(new SavedState());
    try {
      // First, because the others compare runs, and must know which fields differ anyway.
      new RepeatCheck(report, examined).run(ticks);
      original.restore();
      new TickProbeRunner(types, examined).run(ticks, checks);
    } catch (RuntimeException e) {
      if (report.findings().isEmpty()) {
        throw e;
      }
      report.add(Fault.THROWS, "", "The examination ended early, with " + Report.describe(e));
    } finally {
      original.restore();
    }
    return report.findings();
  }

  private static List<Check> motionChecks(Report report, LoopMode mode, int ticks) {
    List<Check> checks = new ArrayList<>();
    // The mode is the fix for these, so they have nothing to say to a game that has taken it.
    if (mode.prediction() != LoopMode.Prediction.WHOLE_TICKS) {
      checks.add(new TinyTickCheck(report));
      checks.add(new DtCheck(report, ticks));
    }
    if (mode.prediction() == LoopMode.Prediction.SHORT_TICKS) {
      checks.add(new StrayCheck(report, ticks));
    }
    checks.add(new BlendCheck(report, ticks));
    checks.add(new AngleCheck(report));
    checks.add(new TeleportCheck(report));
    return checks;
  }
}
