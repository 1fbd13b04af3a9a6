package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

/** The program in {@code src/test/projects/trial}, which compares each way to run a game. */
final class Trial {
  private final Workspace workspace;
  private final String classPath;

  /** Compiles it for Java 8, and so uses most of the API at that level. */
  Trial(Workspace workspace, String libraries) throws Exception {
    this.workspace = workspace;
    classPath = Workspace.RUNTIME + ":" + libraries;
    workspace.copy(Workspace.PROJECTS.resolve("trial"), ".");
    workspace.run("javac --release 8 -cp " + classPath + " -d trial-classes trial/*.java");
  }

  /** Fails unless every run ends as a plain one does, and returns the game's sum of its ticks. */
  String assertEqualRuns(String classes, String root) throws Exception {
    String output =
        workspace.run(
            "java %s -cp trial-classes:%s trial.Trial %s %s"
                .formatted(Workspace.SHORT_LIVED, classPath, classes, root));
    assertThat(output).matches("equal: -?\\d+");
    return output;
  }
}
