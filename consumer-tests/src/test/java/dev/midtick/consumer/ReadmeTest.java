package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A new user who pastes the README's blocks into an empty project, and adds a game that needs
 * weaving.
 */
class ReadmeTest {
  @TempDir Path directory;

  private Workspace withExample(Jdk jdk, String sourceRoot) throws Exception {
    Workspace workspace = new Workspace(directory, jdk);
    workspace.write(sourceRoot + "/World.java", Page.README.block("java", "@GameState"));
    workspace.copy(Workspace.PROJECTS.resolve("woven"), sourceRoot);
    return workspace;
  }

  private static void assertRuns(Workspace workspace, String classes) throws Exception {
    assertThat(workspace.run("java -cp " + classes + ":" + Workspace.RUNTIME + " World"))
        .isEqualTo("2.5\n12.5");
    assertThat(workspace.run("java -cp " + classes + ":" + Workspace.RUNTIME + " game.Castle"))
        .isEqualTo(WovenGame.OUTPUT);
  }

  @ParameterizedTest
  @EnumSource
  void exampleRunsAfterTheMavenSnippet(Jdk jdk) throws Exception {
    Workspace workspace = withExample(jdk, "src/main/java");
    workspace.write("pom.xml", MavenTest.pom(Page.README.block("xml", "midtick-processor")));

    workspace.run("mvn -B -q compile");

    assertRuns(workspace, "target/classes");
  }

  @ParameterizedTest
  @EnumSource
  void exampleRunsAfterTheJavacLine(Jdk jdk) throws Exception {
    Workspace workspace = withExample(jdk, "src");

    workspace.run(Page.README.block("sh", "javac -cp").strip() + " -Xlint:all -Werror");

    assertRuns(workspace, "out");
  }
}
