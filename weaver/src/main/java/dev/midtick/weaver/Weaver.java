package dev.midtick.weaver;

import dev.midtick.weaver.capture.CaptureStep;
import dev.midtick.weaver.capture.IndexTables;
import dev.midtick.weaver.check.Checks;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.Changes;
import dev.midtick.weaver.model.Finding;
import dev.midtick.weaver.model.Step;
import dev.midtick.weaver.state.ClassLiterals;
import dev.midtick.weaver.state.ImmutableContainers;
import dev.midtick.weaver.state.LinkedContainers;
import dev.midtick.weaver.state.SerialVersions;
import dev.midtick.weaver.state.StubFiller;
import dev.midtick.weaver.state.WovenMarks;
import java.util.List;

/** What is done to a build, whether javac, Maven or the command line asks for it. */
public final class Weaver {
  private static final List<Step> STEPS =
      List.of(
          new CaptureStep(),
          new IndexTables(),
          new LinkedContainers(),
          new ImmutableContainers(),
          new StubFiller(),
          new ClassLiterals(),
          new SerialVersions(),
          new WovenMarks());

  private Weaver() {}

  /** Returns the warnings. It comes before {@link #weave}, so that it sees the user's own code. */
  public static List<Finding> check(Build build) {
    return Checks.run(build);
  }

  /** Returns what to do to the files. It writes nothing itself. */
  public static Changes weave(Build build) {
    STEPS.forEach(step -> step.apply(build));
    return build.changes();
  }
}
