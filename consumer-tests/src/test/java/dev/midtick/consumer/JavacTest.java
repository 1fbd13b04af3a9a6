package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Compilers run by hand. A compilation that prints nothing had no warning. */
class JavacTest {
  private static final String STRICT = " -Xlint:all -Werror -J-XX:TieredStopAtLevel=1";

  @TempDir Path directory;

  private Workspace workspace;
  private Game game;

  private void create(String name, Jdk jdk) throws IOException {
    workspace = new Workspace(directory.resolve(name), jdk);
    game = new Game(workspace, "src", "src", "out");
  }

  private static String javac() throws IOException {
    return Page.BUILDS.block("sh", "javac -cp").strip() + STRICT;
  }

  private static String unwovenJavac() throws IOException {
    return javac().replace(" -Amidtick.weave", "");
  }

  private Map<String, String> generatedBy(String command) throws Exception {
    assertThat(workspace.run(command)).isEmpty();
    game.assertRuns();
    return workspace.sourcesIn("out");
  }

  @Test
  void everyCompilerGeneratesTheSameWorkingCode() throws Exception {
    create("default", Jdk.DEFAULT);
    Map<String, String> expected = generatedBy(javac());
    assertThat(expected).containsKey("game/WorldOps.java");

    create("25", Jdk.JDK_25);
    assertThat(generatedBy(javac())).isEqualTo(expected);

    create("25-for-17", Jdk.JDK_25);
    assertThat(generatedBy(javac() + " --release 17")).isEqualTo(expected);

    create("ecj", Jdk.DEFAULT);
    // Without the last option, ecj objects to the game's own @SuppressWarnings("HashOrder").
    String ecj =
        Page.BUILDS
            .block("sh", "ecj.jar")
            .replace(" -17 ", " -17 -failOnWarning -warn:-warningToken ");
    assertThat(generatedBy(ecj)).isEqualTo(expected);
  }

  @Test
  void jdk25SkipsAProcessorThatIsOnlyOnTheClassPath() throws Exception {
    create("game", Jdk.JDK_25);

    assertThat(workspace.fail("javac -cp 'lib/*' -d out $(find src -name '*.java')"))
        .containsMatch("cannot find symbol\\s+import game.WorldOps");
  }

  @ParameterizedTest
  @EnumSource
  void changedFilesAloneAreEnough(Jdk jdk) throws Exception {
    create("game", jdk);
    // Dated back, since an edit may come within the same tick of the file system's clock.
    String markBuilt = "touch -t 200001010000 built $(find src -name '*.java')";
    workspace.run(unwovenJavac() + "; " + markBuilt);

    game.assertFollowsEdits(
        () ->
            workspace.run(
                """
                test -e src/game/foes/Bat.java || { rm out/game/foes/Bat.class; touch src/game/Player.java; }
                javac -Xlint:all,-processing -Werror -cp out:%s -processorpath %s -d out $(find src -name '*.java' -newer built)
                %s
                """
                    .formatted(Workspace.RUNTIME, Workspace.PROCESSOR, markBuilt)));
  }

  @ParameterizedTest
  @EnumSource
  void lombokMayComeFirstOrSecond(Jdk jdk) throws Exception {
    String lombok = "lib/lombok.jar";
    for (List<String> order :
        List.of(List.of(lombok, Workspace.PROCESSOR), List.of(Workspace.PROCESSOR, lombok))) {
      create("lombok-" + order.indexOf(lombok), jdk);
      workspace.copy(Workspace.PROJECTS.resolve("lombok"), "src");

      workspace.run(
          "javac -cp %s:%s -processorpath %s -d out $(find src -name '*.java')%s"
              .formatted(Workspace.RUNTIME, lombok, String.join(":", order), STRICT));

      game.assertRuns();
    }
  }

  @Test
  void lombokThatDoesNotRunCostsNoWarning() throws Exception {
    create("game", Jdk.DEFAULT);

    assertThat(workspace.run(javac().replace("-cp ", "-cp lib/lombok.jar:"))).isEmpty();

    game.assertRuns();
  }

  @Test
  void portableBuildNamesPrivateFieldsAndThenUsesNoHandle() throws Exception {
    create("game", Jdk.DEFAULT);
    String portable = unwovenJavac() + " -Amidtick.portable";
    assertThat(workspace.fail(portable)).containsMatch("\\[NotPortable] \\S*player.health needs");

    workspace.run("rm -r out");
    for (String name : List.of("World", "Player", "Enemy")) {
      workspace.edit("src/game/" + name + ".java", "private ", "public ");
    }

    assertThat(generatedBy(portable).toString()).doesNotContain("java.lang.invoke");
  }

  @ParameterizedTest
  @EnumSource
  void stateMayBeSplitOverNamedModules(Jdk jdk) throws Exception {
    workspace = new Workspace(directory, jdk);
    game = new Game(workspace, "game", "launcher", "");
    workspace.write("game/module-info.java", Page.BUILDS.block("java", "module game"));
    workspace.edit("game/module-info.java", "exports game;", "exports game; exports game.foes;");
    workspace.write("launcher/module-info.java", "module launcher { requires game; }");
    String modules = "-p mods:" + Workspace.RUNTIME;
    String compile =
        "javac %s --processor-module-path %s -d mods/$m $(find $m -name '*.java')%s"
            .formatted(modules, Workspace.PROCESSOR, STRICT);
    assertThat(workspace.run("mkdir mods; for m in game launcher; do " + compile + "; done"))
        .isEmpty();
    String main = " -m launcher/launcher.Main " + Game.BAT;

    assertThat(workspace.fail("java " + modules + main))
        .contains("Add `opens game;` to module game");
    assertThat(workspace.run("java --add-opens game/game=launcher " + modules + main))
        .isEqualTo(Game.OUTPUT);
  }

  @ParameterizedTest
  @CsvSource({
    "DEFAULT, javac" + STRICT,
    "JDK_25, javac" + STRICT,
    "DEFAULT, java -jar lib/ecj.jar -17 -failOnWarning"
  })
  void adaptersAreFoundInJarsOfTheirOwn(Jdk jdk, String compiler) throws Exception {
    workspace = new Workspace(directory, jdk);
    AdaptedGame adapted = new AdaptedGame(workspace);

    workspace.run(
        """
        path=%s
        for p in %s; do
          mkdir -p out/$p generated/$p
          %s -cp $path -processorpath %s -d out/$p -s generated/$p $(find $p -name '*.java')
          jar cf $p.jar -C out/$p .
          path=$path:$p.jar
        done
        """
            .formatted(
                Workspace.RUNTIME,
                String.join(" ", AdaptedGame.PROJECTS),
                compiler,
                Workspace.PROCESSOR));

    adapted.assertRuns("%s.jar");
  }

  @Test
  void adaptersAreFoundInNamedModules() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    new AdaptedGame(workspace);
    String modules = "-p mods:" + Workspace.RUNTIME;
    workspace.run("mkdir mods");

    for (String project : AdaptedGame.PROJECTS) {
      workspace.write(
          project + "/src/main/java/module-info.java",
          "module %1$s { requires transitive dev.midtick; %2$s exports %1$s; }"
              .formatted(
                  project, AdaptedGame.forDependenciesOf(project, "requires transitive %s;")));
      workspace.run(
          "javac %1$s --processor-module-path %2$s -d mods/%3$s $(find %3$s -name '*.java')%4$s"
              .formatted(modules, Workspace.PROCESSOR, project, STRICT));
    }

    assertThat(workspace.run("java " + modules + " -m game/game.Checks"))
        .isEqualTo(AdaptedGame.OUTPUT);
  }

  /** The other tests of modules show that the runtime also does without libGDX. */
  @Test
  void aNamedModuleMayUseLibGdx() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.copy(Workspace.PROJECTS.resolve("gdx-module"), "src");
    String modules = "-p lib/gdx.jar:lib/gdx-box2d.jar:" + Workspace.RUNTIME;

    workspace.run(
        "javac %s --processor-module-path %s -Amidtick.weave -d out $(find src -name '*.java')%s"
            .formatted(modules, Workspace.PROCESSOR, STRICT));

    assertThat(workspace.run("java " + modules + ":out -m yard/yard.Yard")).isEqualTo("2.5");
  }

  @Test
  void jomlOnTheModulePathRunsWithTheManualsOption() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.copy(Workspace.PROJECTS.resolve("joml-module"), "src");
    workspace.run(
        """
        mkdir mods; cp lib/joml.jar lib/midtick-{annotations,runtime,netcode}-* mods
        javac -p mods --processor-module-path %s -Amidtick.weave -d mods/game $(find src -name '*.java')
        """
            .formatted(Workspace.PROCESSOR));
    String command = Page.BUILDS.block("sh", "--add-opens").replace("game.Main", "game.Turret");

    assertThat(workspace.run(command)).isEqualTo("3.0");
    assertThat(workspace.fail(command.replaceFirst("--add-opens \\S+", "")))
        .contains("--add-opens org.joml/org.joml=game");
  }

  @Test
  void aClassPathWithoutTheRuntimeIsNamed() throws Exception {
    create("game", Jdk.DEFAULT);

    assertThat(workspace.fail(javac().replaceFirst("lib/midtick-runtime[^:]*:", "")))
        .contains("[NoRuntime]");
  }
}
