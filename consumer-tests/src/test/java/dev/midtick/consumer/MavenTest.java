package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MavenTest {
  private static final String COMPILE = "mvn -B -q compile";

  /** Wraps a snippet in an otherwise empty project, in which every warning is an error. */
  static String pom(String snippet) {
    return """
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>example</groupId><artifactId>game</artifactId><version>1</version>
      %s
      <profiles><profile>
        <id>strict</id><activation><activeByDefault>true</activeByDefault></activation>
        <build><plugins><plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <configuration>
            <compilerArgs combine.children="append"><arg>-Xlint:all</arg><arg>-Werror</arg></compilerArgs>
          </configuration>
        </plugin></plugins></build>
      </profile></profiles>
    </project>
    """
        .formatted(snippet);
  }

  @ParameterizedTest
  @EnumSource
  void snippetBuildsAndFollowsEditsWithoutCleaning(Jdk jdk, @TempDir Path directory)
      throws Exception {
    Workspace workspace = new Workspace(directory, jdk);
    Game game = new Game(workspace, "src/main/java", "src/main/java", "target/classes");
    workspace.write("pom.xml", pom(Page.BUILDS.block("xml", "midtick-processor")));

    workspace.run(COMPILE);

    game.assertRuns();
    game.assertFollowsEdits(() -> workspace.run(COMPILE));
  }

  @ParameterizedTest
  @EnumSource
  void aBuildWithNoOptionIsWarnedAtTheLine(Jdk jdk, @TempDir Path directory) throws Exception {
    Workspace workspace = new Workspace(directory, jdk);
    String strict = pom(CountingGame.unwoven(Page.BUILDS.block("xml", "midtick-processor")));
    CountingGame game = new CountingGame(workspace, "src/main/java");
    workspace.write("pom.xml", strict);
    assertThat(workspace.fail(COMPILE)).contains("-Werror");

    workspace.run("rm -r target");
    game.assertIsWarnedUntilFixed("mvn -B compile -P-strict");
  }

  @Test
  void libGdxExampleBuildsPassesItsTestsAndDraws(@TempDir Path directory) throws Exception {
    Workspace workspace = new Workspace(directory, Jdk.DEFAULT);
    LibGdxExample example = new LibGdxExample(workspace);

    workspace.run("mvn -B -q package");

    example.assertTested("core/target/surefire-reports");
    example.assertDraws("lwjgl3/target/bricks.jar");
  }

  @Test
  void adaptersAreFoundInOtherModules(@TempDir Path directory) throws Exception {
    Workspace workspace = new Workspace(directory, Jdk.DEFAULT);
    AdaptedGame adapted = new AdaptedGame(workspace);
    String dependency =
        "<dependency><groupId>example</groupId><artifactId>%s</artifactId><version>1</version></dependency>";
    StringBuilder modules = new StringBuilder();
    for (String project : AdaptedGame.PROJECTS) {
      modules.append("<module>").append(project).append("</module>");
      workspace.write(
          project + "/pom.xml",
          pom(Page.BUILDS.block("xml", "midtick-processor"))
              .replace(">game<", ">" + project + "<")
              .replace(
                  "</dependencies>",
                  AdaptedGame.forDependenciesOf(project, dependency) + "</dependencies>"));
    }
    workspace.write(
        "pom.xml",
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId><artifactId>all</artifactId><version>1</version>
          <packaging>pom</packaging><modules>%s</modules>
        </project>
        """
            .formatted(modules));

    workspace.run("mvn -B -q package");

    adapted.assertRuns("%1$s/target/%1$s-1.jar");
  }
}
