package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.util.List;

/** The game in {@code src/test/projects/incremental}, which Gradle builds after each edit. */
final class IncrementalGame {
  private static final String SOURCES = "src/main/java/";
  private static final String CONTENTS =
      "find build/classes build/generated -type f | sort | xargs cksum";

  private final Workspace workspace;
  private final String build;

  IncrementalGame(Workspace workspace, String build) throws Exception {
    this.workspace = workspace;
    this.build = build;
    workspace.copy(Workspace.PROJECTS.resolve("incremental"), SOURCES);
    workspace.run(build);
  }

  /** Builds, and returns the game's own top-level classes whose files were written. */
  private List<String> rewritten() throws Exception {
    workspace.run("find build/classes -type f | xargs touch -t 200001010000");
    assertThat(workspace.run(build + " --info")).contains("Incremental compilation of");
    return workspace
        .run("find build/classes -name '*.class' -newermt 2001-01-01 -printf '%f\\n'")
        .lines()
        .filter(name -> !name.matches(".*(\\$|_Midtick|Ops).*"))
        .map(name -> name.replace(".class", ""))
        .toList();
  }

  private void assertEqualsACleanBuild() throws Exception {
    List<String> incremental = workspace.run(CONTENTS).lines().toList();
    workspace.run("rm -r build\n" + build);
    assertThat(incremental).containsExactlyElementsIn(workspace.run(CONTENTS).lines().toList());
  }

  void assertRecompilesOnlyWhatChanged() throws Exception {
    workspace.edit(SOURCES + "ui/Hud.java", "int beep", "long beep");
    assertThat(rewritten()).containsExactly("Hud", "Menu", "Button");

    workspace.write(SOURCES + "foes/Rat.java", "package foes; class Rat extends game.Foe {}");
    assertThat(rewritten()).containsExactly("Rat");
    assertEqualsACleanBuild();
  }

  /** Each build fails, since warnings are errors here, and its edit is taken back. */
  void assertReportsWhatAnEditMakesWrong() throws Exception {
    workspace.edit(SOURCES + "game/Foe.java", "int age;", "int age; Thread mind;");
    assertThat(workspace.fail(build)).contains("World.foes.mind");
    workspace.edit(SOURCES + "game/Foe.java", " Thread mind;", "");

    workspace.edit(SOURCES + "game/World.java", "w.onWin.run()", "Ids.take()");
    assertThat(workspace.fail(build)).containsMatch("Ids.java:8: warning: \\[UnsavedStatic]");
    workspace.edit(SOURCES + "game/World.java", "Ids.take()", "w.onWin.run()");
    workspace.run(build);
  }

  void assertUnweavesWhatIsNoLongerState() throws Exception {
    workspace.edit(SOURCES + "game/World.java", "private final Stock", "private transient Stock");
    assertThat(rewritten()).contains("Stock");

    Files.delete(workspace.path(SOURCES + "foes/Rat.java"));
    assertThat(rewritten()).isEmpty();
    assertEqualsACleanBuild();
  }
}
