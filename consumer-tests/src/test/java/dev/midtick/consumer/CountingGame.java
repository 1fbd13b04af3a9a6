package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;

/** A game with an unsaved static field, which only its class files show to be state. */
final class CountingGame {
  private final Workspace workspace;
  private final String file;

  CountingGame(Workspace workspace, String sources) throws IOException {
    this.workspace = workspace;
    file = sources + "/World.java";
    workspace.write(
        file,
        """
        @dev.midtick.annotation.GameState
        public class World {
          static int nextId;
          int id;

          void tick() {
            id = nextId++;
          }
        }
        """);
  }

  /** Returns a snippet as it is in a build that has never heard of weaving. */
  static String unwoven(String snippet) {
    assertThat(snippet).contains("-Amidtick.weave");
    return snippet.replaceAll("(?m)^.*-Amidtick.weave.*\\n", "");
  }

  /** Builds, moves the write down a line, and then does what the warning says. */
  void assertIsWarnedUntilFixed(String build) throws Exception {
    assertThat(workspace.run(build)).containsMatch(warningAt(7));

    workspace.edit(file, "int id;", "int id;\nint age;");
    assertThat(workspace.run(build)).containsMatch(warningAt(8));

    workspace.edit(file, "static int", "@dev.midtick.annotation.GameState static int");
    assertThat(workspace.run(build)).doesNotContain("Unsaved");
  }

  /** Maven puts the line in brackets. */
  private static String warningAt(int line) {
    return "World\\.java:\\[?" + line + "\\b.*\\[UnsavedStatic] .*World\\.nextId";
  }
}
