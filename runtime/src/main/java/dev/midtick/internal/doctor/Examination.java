package dev.midtick.internal.doctor;

import dev.midtick.internal.loop.Checks;
import dev.midtick.internal.loop.DryRun;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.view.LoopMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses the checks, runs them, and puts the game back. Whatever is thrown is a finding. */
public final class Examination {
  private final TypeRegistry types;
  private final ExaminedGame examined;
  private final Report report;
  private final SavedState original = new SavedState();
  private final @Nullable DrawCheck drawCheck;

  /** What was refused, without the cause, which may differ from step to step. */
  private final Set<String> refused = new HashSet<>();

  private Examination(TypeRegistry types, DryRun<?> game, @Nullable Runnable draw) {
    this.types = types;
    report = new Report(game.state().getClass());
    examined = new ExaminedGame(types, game);
    drawCheck = draw == null ? null : new DrawCheck(report, draw);
  }

  /**
   * Examines the next {@code ticks} ticks of {@code game}, and its draw code if there is some.
   *
   * @param simulation the game's own object, whose fields and class its ticks can reach
   */
  public static <T> List<FaultReport> run(
      TypeRegistry types,
      DryRun<T> game,
      Object simulation,
      int ticks,
      @Nullable Consumer<? super T> draw) {
    Examination examination =
        new Examination(types, game, draw == null ? null : () -> game.draw(draw));
    examination.attempt(() -> examination.examine(simulation, ticks));
    return examination.report.findings();
  }

  private void examine(Object simulation, int ticks) {
    String whyNoUndo = Checks.whyNoUndo(types);
    if (whyNoUndo != null) {
      examineWithoutTicks(whyNoUndo);
      return;
    }
    examined.capture(original);
    UndoCheck undoCheck = new UndoCheck(types, report, examined, simulation);
    String nativeWorld = undoCheck.nativeWorld();
    if (nativeWorld != null) {
      examineWithoutTicks(
          nativeWorld
              + " is a physics world in native memory, where no tick can be undone. Use"
              + " Mode.INTERPOLATE.");
      return;
    }
    Runnable reset =
        () -> {
          original.restore();
          undoCheck.putBack();
        };
    // First, because a write that is made only once would be hidden by any earlier run.
    attempt(() -> undoCheck.run(ticks), reset);
    attempt(() -> new LeftoverTrial(types, examined, reset, ticks).run(undoCheck.excused()), reset);
    attempt(() -> examineMotion(ticks), reset);
    undoCheck.finish();
  }

  private void examineWithoutTicks(String reason) {
    report.addGap("No tick was run. " + reason);
    if (drawCheck != null) {
      drawCheck.inspectOnce(types, examined);
    }
  }

  private void examineMotion(int ticks) {
    List<Check> checks = motionChecks(examined.game.mode(), ticks);
    if (drawCheck != null) {
      checks.add(drawCheck);
    }
    // First, because the others compare runs, and must know which fields differ anyway.
    new RepeatCheck(report, examined).run(ticks);
    original.restore();
    new TickProbeRunner(types, examined).run(ticks, checks);
  }

  private List<Check> motionChecks(LoopMode mode, int ticks) {
    List<Check> checks = new ArrayList<>();
    // The mode is the fix for these, so they have nothing to say to a game that has taken it.
    if (mode.prediction() != LoopMode.Prediction.WHOLE_TICKS) {
      checks.add(new TinyTickCheck(report));
      checks.add(new DtCheck(report, ticks));
    }
    if (mode.prediction() == LoopMode.Prediction.SHORT_TICKS) {
      checks.add(new StrayCheck(report, ticks));
    }
    if (examined.game.hasContinuations()) {
      checks.add(new ContinuationCheck(report));
    }
    if (mode.prediction() != LoopMode.Prediction.NONE) {
      checks.add(new EffectKeyCheck(report));
    }
    checks.add(new BlendCheck(report, ticks));
    checks.add(new SeamCheck(report));
    // Each of these may see the same leap, which the earlier one explains better.
    checks.add(new AngleCheck(report));
    checks.add(new SignCheck(report));
    checks.add(new StrideCheck(report));
    checks.add(new TeleportCheck(report));
    return checks;
  }

  /** Runs each step, whatever those before it throw. */
  private void attempt(Runnable... steps) {
    for (Runnable step : steps) {
      try {
        step.run();
      } catch (Throwable thrown) { // A tick may overflow the stack, or throw a checked exception.
        String message = String.valueOf(thrown.getMessage());
        if (!message.startsWith("Midtick cannot")) {
          report.add(
              Fault.THROWS, "", "The examination ended early, with " + Report.describe(thrown));
        } else if (refused.add(message.split(": ", 2)[0])) {
          report.addGap("The examination ended early. " + message);
        }
      }
    }
  }
}
