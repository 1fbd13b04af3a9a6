package dev.midtick.processor.warnings;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.processor.builds.Project;
import dev.midtick.weaver.Main;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a warning shows, and what silences it. */
class ReportingTest {
  private static final String COUNTER =
      """
      @GameState public class World {
        static int nextId;
        int id;
        void tick() {
          id = 1 + nextId++; // UnsavedStatic
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void namesTheCauseAndTheFixUnderTheExpressionAndFailsUnderWerror() throws Exception {
    String output = Marked.project(folder).write("game.World", COUNTER).messages("-Werror");

    assertThat(output.replace("\r", ""))
        .contains(
            """
            World.java:5: warning: [UnsavedStatic] A tick changes World.nextId, a static field \
            that no snapshot saves, so each predicted tick changes it too
                id = 1 + nextId++; // UnsavedStatic
                               ^
              If it is game state, mark the field @GameState.
            """);
    assertThat(output).contains("error: warnings found and -Werror specified");
  }

  @Test
  void findsTheLineInAStatementOfSeveral() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          static final List<Integer> LOG = new ArrayList<>();
          static int sum;
          final Map<String, Long> scores =
              new HashMap<>(); // HashOrder
          Runnable job;
          void tick(int[] left) {
            scores.put("k" + sum, 1L);
            LOG
                .add( // UnsavedStatic
                    scores.size());
            sum += // UnsavedStatic
                scores.size()
                    + LOG.size();
            job =
                () -> { // UnsavedClosure
                  left[0]--;
                };
          }
        }
        """);
  }

  @Test
  void isSuppressedAtAMemberAClassOrTheFieldAndOnlyByItsOwnTag() throws Exception {
    Project game =
        Marked.project(folder)
            .write(
                "game.Ids", "class Ids { @SuppressWarnings(\"UnsavedStatic\") static int far; }");
    Marked.check(
        game,
        """
        @GameState class World {
          static int a, b, c, d;
          @SuppressWarnings({"unused", "UnsavedStatic"}) static int quiet;
          @SuppressWarnings("HashOrder") Set<Integer> seen;
          @SuppressWarnings("UnsavedClosure") Runnable job;
          final Inner inner = new Inner();
          @SuppressWarnings("UnsavedStatic") void member() { a++; seen.forEach(each -> b++); }
          @SuppressWarnings("UnsavedEnum") void otherTag() { c++; } // UnsavedStatic
          void fields(int[] left) {
            quiet += Ids.far++;
            seen = new HashSet<>();
            seen.add(1);
            job = () -> left[0]--;
          }
          @SuppressWarnings(value = "UnsavedStatic") static class Inner { void tick() { d++; } }
        }
        """);
  }

  @Test
  void interpolateOnlyHasNone() throws Exception {
    Marked.check(
        folder,
        COUNTER
            .replace("@GameState", "@GameState(interpolateOnly = true)")
            .replace("int id;", "@Interpolate int id;")
            .replace("// UnsavedStatic", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Amidtick.weave=false", "-Amidtick.weave=true"})
  void anIncrementalBuildWarnsOfWhatItCompilesAgain(String option) throws Exception {
    String rules = "class Rules { static int turns; static void apply() { %s } }";
    String world =
        "@GameState class World { static int opened; int n; void openMenu() { opened++; } }";
    Project game =
        Marked.project(folder)
            .write("game.World", world)
            .write("game.Rules", rules.formatted(""))
            .write(
                "game.Main",
                """
                class Main {
                  int step;
                  dev.midtick.Simulation<World> ticks = (world, tick) -> { world.n += step; Rules.apply(); };
                }""")
            .compile(option);

    assertThat(game.write("game.Rules", rules.formatted("turns++;")).messages(option))
        .contains("Rules.java:1: warning: [UnsavedStatic] A tick changes Rules.turns");
    game.write("game.World", world).compile(option);
  }

  @Test
  void theCommandLinePrintsThemUnlessToldTheTag() throws Exception {
    Project game = Marked.project(folder);
    Marked.check(game, COUNTER, "-Amidtick.weave");
    Path jar = game.jar();

    assertThat(weave(jar)).startsWith("game.World:5: warning: [UnsavedStatic] A tick changes");
    assertThat(weave(jar, "--suppress", "UnsavedStatic")).isEmpty();
  }

  private String weave(Path jar, String... options) {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of(jar.toString(), folder.resolve("woven.jar").toString()));
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(printed, true, UTF_8);
    assertThat(Main.run(arguments, out, out)).isEqualTo(0);
    return printed.toString(UTF_8);
  }
}
