package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GradleTest {
  /** A home of their own keeps these tests from using or stopping anyone else's daemon. */
  private static final String GRADLE =
      "gradle -g '%s' --console=plain --warning-mode=fail '-Dorg.gradle.jvmargs=-Xmx1g %s' "
          .formatted(Path.of("target/gradle-home").toAbsolutePath(), Workspace.SHORT_LIVED);

  private static final String STRICT =
      "compileJava.options.compilerArgs += ['-Xlint:all', '-Werror']\n";

  @TempDir Path directory;

  private Workspace workspace;
  private Game game;

  @AfterAll
  static void stopTheDaemon(@TempDir Path directory) throws Exception {
    new Workspace(directory, Jdk.DEFAULT).run(GRADLE + "--stop");
  }

  private void build(String snippet) throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    game =
        new Game(
            workspace,
            "core/src/main/java",
            "launcher/src/main/java",
            "core/build/classes/java/main:launcher/build/classes/java/main");
    workspace.write("settings.gradle", "include 'core', 'launcher'");
    workspace.write("core/build.gradle", snippet + STRICT);
    workspace.write(
        "launcher/build.gradle",
        snippet + STRICT + "dependencies { implementation project(':core') }");
    workspace.run(GRADLE + "classes");
    game.assertRuns();
  }

  @Test
  void snippetBuildsSubprojectsAndFollowsEditsWithoutCleaning() throws Exception {
    build(Page.BUILDS.block("groovy", "annotationProcessor"));

    game.assertFollowsEdits(() -> workspace.run(GRADLE + "classes"));
  }

  @ParameterizedTest
  @EnumSource
  void snippetWeavesAfterEachEdit(Jdk jdk) throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.write("settings.gradle", "");
    // A toolchain compiles in a JVM of its own, and the daemon's own JDK in the daemon.
    String compiler =
        jdk == Jdk.DEFAULT ? "" : "java.toolchain.languageVersion = JavaLanguageVersion.of(25)\n";
    workspace.write(
        "build.gradle", Page.BUILDS.block("groovy", "annotationProcessor") + STRICT + compiler);
    String build = GRADLE + "-Dorg.gradle.java.installations.paths=" + jdk.home() + " classes";

    new WovenGame(new Workspace(directory.resolve("run"), jdk), "../src/main/java")
        .assertFollowsEdits("../build/classes/java/main", () -> workspace.run(build));
  }

  @Test
  void anEditRecompilesLittleAndGivesTheFilesOfACleanBuild() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.write("settings.gradle", "");
    workspace.write("build.gradle", Page.BUILDS.block("groovy", "annotationProcessor") + STRICT);
    IncrementalGame incremental = new IncrementalGame(workspace, GRADLE + "classes");

    incremental.assertRecompilesOnlyWhatChanged();
    incremental.assertReportsWhatAnEditMakesWrong();
    incremental.assertUnweavesWhatIsNoLongerState();
  }

  @Test
  void liftoffProjectInJava8OpensAWindowFromOneJar() throws Exception {
    new LiftoffProject(new Workspace(directory, Jdk.DEFAULT), GRADLE).assertRunsInJava();
  }

  @Test
  void liftoffProjectInIdiomaticKotlinEqualsAPlainRunOfItsUnwovenClasses() throws Exception {
    new LiftoffProject(new Workspace(directory, Jdk.DEFAULT), GRADLE).assertRunsInKotlin();
  }

  @Test
  void aBuildWithNoOptionIsWarnedAtTheLine() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.write("settings.gradle", "");
    workspace.write(
        "build.gradle", CountingGame.unwoven(Page.BUILDS.block("groovy", "annotationProcessor")));

    new CountingGame(workspace, "src/main/java").assertIsWarnedUntilFixed(GRADLE + "classes");
  }

  @Test
  void withoutWeavingOrTheClassPathInputANewPrivateFieldFailsAtFirstUse() throws Exception {
    // Gradle would notice a woven field's accessor, or the public handle of an inherited field.
    String snippet = Page.BUILDS.block("groovy", "annotationProcessor");
    build(snippet.substring(0, snippet.indexOf("compileJava.options")));

    workspace.edit("core/src/main/java/game/Player.java", "int health;", "int health, rage;");
    workspace.run(GRADLE + "classes");

    assertThat(workspace.fail(game.command(Game.BAT)))
        .contains("out of date: game.Player now has the fields [x, health, rage, keys]");
  }

  @Test
  void libGdxExampleBuildsPassesItsTestsAndDraws() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    LibGdxExample example = new LibGdxExample(workspace);

    workspace.run(GRADLE + "test installDist");

    example.assertTested("core/build/test-results/test");
    example.assertDraws("lwjgl3/build/install/lwjgl3/lib/*");
  }

  @Test
  void box2dExampleBuildsAndDrawsBetweenSteps() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.copy(Workspace.CHECKOUT.resolve("examples/box2d"), ".");
    workspace.copy(Workspace.PROJECTS.resolve("crates-window"), ".");

    workspace.run(GRADLE + "installDist");

    assertThat(workspace.run("xvfb-run -a java -cp 'build/install/crates/lib/*' WatchCrates.java"))
        .containsMatch("INTERPOLATE: 12 new pictures\\s+FIXED: 3 new pictures");
  }

  @Test
  void ashleyExampleBuildsPassesItsTestsAndDrawsBetweenTicks() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.copy(Workspace.CHECKOUT.resolve("examples/ashley"), ".");
    workspace.copy(Workspace.PROJECTS.resolve("stars-window"), ".");

    workspace.run(GRADLE + "test installDist");

    assertThat(workspace.run("xvfb-run -a java -cp 'build/install/stars/lib/*' WatchStars.java"))
        .containsMatch("key 1: 3 new pictures\\s+key 2: 12 new pictures\\s+key 3: 12 new pictures");
  }

  @Test
  void adaptersAreFoundInOtherSubprojectsAlsoAfterAnEdit() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    AdaptedGame adapted = new AdaptedGame(workspace);
    workspace.write("settings.gradle", "include 'kit', 'bags', 'noise', 'game'");
    for (String project : AdaptedGame.PROJECTS) {
      workspace.write(
          project + "/build.gradle",
          Page.BUILDS.block("groovy", "annotationProcessor")
              + STRICT
              + AdaptedGame.forDependenciesOf(project, "dependencies { api project(':%s') }\n"));
    }
    workspace.run(GRADLE + "jar");
    adapted.assertRuns("%1$s/build/libs/%1$s.jar");

    workspace.write("bags/src/main/java/bags/Other.java", "package bags; class Other {}");
    workspace.edit("game/src/main/java/game/World.java", "int life;", "int life, age;");
    workspace.run(GRADLE + "jar");

    adapted.assertRuns("%1$s/build/libs/%1$s.jar");
  }
}
