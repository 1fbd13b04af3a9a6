package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games in Kotlin, built with the commands of the manual. {@link GradleTest} has a whole game. */
class KotlinTest {
  private static final String HOME =
      Objects.requireNonNull(
          System.getenv("KOTLIN_HOME"), "Set KOTLIN_HOME to Kotlin's compiler, as .ci/run does");
  static final String LIBRARY = HOME + "/lib/kotlin-stdlib.jar";
  static final String TOOLS =
      "export PATH='%s/bin':$PATH JAVA_OPTS='-Xmx1g %s'\n".formatted(HOME, Workspace.SHORT_LIVED);

  private Workspace workspace;
  private String commands;

  @BeforeEach
  void start(@TempDir Path directory) throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    commands = TOOLS + Page.KOTLIN.block("sh", "kapt");
  }

  /** Returns the page's example as a source file. */
  static String example() throws IOException {
    return "package manual\nimport dev.midtick.annotation.*\nimport kotlin.random.Random\n"
        + Page.KOTLIN.block("kotlin", "@GameState");
  }

  @Test
  void whatCannotBeSavedIsWarnedOfOrRefused() throws Exception {
    workspace.copy(Workspace.PROJECTS.resolve("kotlin-mistakes"), "src");
    List<String> lines = Files.readAllLines(workspace.path("src/slips/Slips.kt"));
    List<String> marked = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).contains(" // Unsaved")) {
        marked.add(i + 1 + " " + lines.get(i).replaceFirst(".* // ", ""));
      }
    }

    String warnings = workspace.run(commands);

    assertThat(
            Pattern.compile("(?m)^slips\\S+:(\\d+): warning: \\[(\\w+)]")
                .matcher(warnings)
                .results()
                .map(match -> match.group(1) + " " + match.group(2)))
        .containsExactlyElementsIn(marked);
    assertThat(warnings).contains("[HashOrder] Slips.unordered");
    assertThat(warnings).doesNotContain("Slips.silenced");

    String output =
        workspace.run("java -cp out:%s:%s slips.EdgesKt".formatted(Workspace.RUNTIME, LIBRARY));
    assertThat(output.lines())
        .containsAtLeast(
            "val: [size]", "blend: 10.0 5.0", "shared lazy: true", "inherited var: 0 5 true");
    assertThat(output).containsMatch("copied object: .*Day.phase.*Make it a class");
    assertThat(output).containsMatch("default dice: .*Box.dice.*Use Random\\(seed\\)");
    assertThat(output).containsMatch("sequence: .*Box.action.*hold a list");
    assertThat(output).containsMatch("coroutine: .*Box.action.*progress cannot be saved");
    assertThat(output).containsMatch("keyword: .*slips.Odd.*\\[default]");
  }

  @Test
  void aDelegateThatHasNoFieldIsRefusedWithTheFix() throws Exception {
    workspace.write(
        "src/Hero.kt",
        """
        @dev.midtick.annotation.GameState
        class Hero {
          val stats = mutableMapOf("luck" to 1)
          @delegate:Transient var health by stats
          var luck by stats
        }
        """);

    assertThat(workspace.fail(commands))
        .containsMatch("luck\\$delegate in Hero.*mark such a property @delegate:Transient");
  }

  @Test
  void aBuildThatDoesNotWeaveIsWarned() throws Exception {
    workspace.write("src/World.kt", example());
    String kapt = commands.substring(0, commands.indexOf("kotlinc"));

    assertThat(workspace.run(kapt.replace("weave=true", "weave=false")))
        .contains("[UnwovenKotlin] World");
  }
}
