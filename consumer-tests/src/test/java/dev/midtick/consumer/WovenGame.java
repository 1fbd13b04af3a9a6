package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;

/** The game in {@code src/test/projects/woven}, which is only right if all of it is woven. */
final class WovenGame {
  static final String OUTPUT = "[1 shut [17, 2]] [1 open [17, 2]] line 19";

  private final Workspace workspace;
  private final String sources;

  WovenGame(Workspace workspace, String sources) throws IOException {
    this.workspace = workspace;
    this.sources = sources;
    workspace.copy(Workspace.PROJECTS.resolve("woven"), sources);
  }

  private static String command(String classes) {
    return "java -cp %s:%s game.Castle".formatted(classes, Workspace.RUNTIME);
  }

  void assertRuns(String classes) throws Exception {
    assertThat(workspace.run(command(classes))).isEqualTo(OUTPUT);
  }

  void assertRefuses(String classes, String message) throws Exception {
    assertThat(workspace.fail(command(classes))).contains(message);
  }

  /** Changes a method's body and then a field, with a build and a run after each. */
  void assertFollowsEdits(String classes, Game.Build build) throws Exception {
    build.run();
    assertRuns(classes);

    workspace.edit(sources + "/game/Door.java", "open = true", "open = keys.add(9)");
    build.run();
    assertThat(workspace.run(command(classes))).contains("[1 open [17, 2, 9]]");

    workspace.edit(sources + "/game/Castle.java", "Runnable onPress =", "Runnable onPush =");
    workspace.edit(sources + "/game/Castle.java", "copy.onPress", "copy.onPush");
    build.run();
    assertThat(workspace.run(command(classes))).startsWith("[1 shut [17, 2]] [1 open [17, 2, 9]]");
  }
}
