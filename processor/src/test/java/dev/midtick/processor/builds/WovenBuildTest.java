package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.builds.WovenGame.RIGHT;
import static dev.midtick.processor.builds.WovenGame.WEAVE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The javac plugin, which starts by itself from this module's class path. */
class WovenBuildTest {
  @TempDir Path directory;

  @Test
  void compilingEachClassAgainGivesTheBytesOfTheCleanBuild() throws Exception {
    Project game = WovenGame.in(directory).compile(WEAVE);
    assertThat(WovenGame.run(game.out)).isEqualTo(RIGHT);
    Map<String, String> clean = WovenGame.files(game.out);

    assertThat(WovenGame.files(game.touch("game.foes.Bat").compile(WEAVE).out)).isEqualTo(clean);
    assertThat(WovenGame.files(game.touch("game.World").compile(WEAVE).out)).isEqualTo(clean);
  }

  @Test
  void theClassesOfLambdasGoWithTheirSource() throws Exception {
    String bell = "class Bell { Runnable ring(int[] rings) { return () -> rings[0]++; } }";
    Project game =
        WovenGame.in(directory)
            .write("game.Bell", bell)
            .write("game.Gong", bell.replace("Bell", "Gong"))
            .compile(WEAVE);
    assertThat(lambdasIn(game)).hasSize(6);

    Files.delete(game.out.resolve("game/Gong.class"));
    game.write("game.Bell", "class Bell {}").compile(WEAVE);

    assertThat(lambdasIn(game)).containsExactly("World$$Lambda$0.class", "World$$Closures.class");
    assertThat(WovenGame.run(game.out)).isEqualTo(RIGHT);
  }

  private static List<String> lambdasIn(Project game) throws Exception {
    return WovenGame.files(game.out.resolve("game")).keySet().stream()
        .filter(name -> name.contains("$$Lambda$") || name.contains("$$Closures"))
        .toList();
  }

  @Test
  void aClassCompiledAgainWithoutTheProcessorIsNamed() throws Exception {
    Project game = WovenGame.in(directory).compile(WEAVE);

    game.touch("game.foes.Bat").compile("-proc:none");

    assertThat(WovenGame.run(game.out))
        .contains("only partly woven: game.foes.Bat was compiled again");
  }

  @Test
  void aFailedCompilationReportsOnlyItsOwnErrorAndTheNextOneWeaves() throws Exception {
    Project game = WovenGame.in(directory).write("game.Zoo", "class Zoo { int size = \"\"; }");

    String messages = game.messages(WEAVE);
    assertThat(messages).contains("incompatible types");
    assertThat(messages).doesNotContain("Midtick");

    game.write("game.Zoo", "class Zoo {}")
        .touch("game.World")
        .touch("game.foes.Bat")
        .compile(WEAVE);
    assertThat(WovenGame.run(game.out)).isEqualTo(RIGHT);
  }

  @Test
  void processingAloneAndAModuleWithoutStateAreLeftAsTheyAre() throws Exception {
    Project game = WovenGame.in(directory.resolve("game")).compile(WEAVE, "-proc:only");
    assertThat(WovenGame.files(game.out).keySet().toString()).doesNotContain(".class");

    String menu = "class Menu { Map<String, String> items = new HashMap<>(); }";
    Project woven = new Project(directory.resolve("woven")).write("ui.Menu", menu).compile(WEAVE);
    Project plain = new Project(directory.resolve("plain")).write("ui.Menu", menu).compile();
    assertThat(WovenGame.files(woven.out)).isEqualTo(WovenGame.files(plain.out));
  }

  @Test
  void aClassFileThatIsTooNewFailsOnlyABuildThatWeaves() throws Exception {
    Project game = WovenGame.in(directory).write("game.Later", "class Later {}").compile(WEAVE);
    Path later = game.out.resolve("game/Later.class");
    byte[] bytes = Files.readAllBytes(later);
    bytes[7] = (byte) 244;
    Files.write(game.out.resolve("game/Later$1.class"), bytes);

    assertThat(game.touch("game.World").messages(WEAVE))
        .containsMatch("error: \\[CannotWeave] .*Later\\$1.class is compiled for Java 200");
    assertThat(WovenGame.run(game.out)).contains("its class files are not woven");
    assertThat(game.touch("game.World").messages()).doesNotContain("error");
  }

  @Test
  void aLaterModuleCopiesTheWovenClassesOfAnEarlierOne() throws Exception {
    Project game = WovenGame.in(directory.resolve("game")).compile(WEAVE);
    Project launcher =
        new Project(directory.resolve("launcher"), game)
            .write(
                "launcher.Session",
                """
                @GameState public class Session {
                  static class Boss extends game.foes.Bat { Boss() { super(9); throw new Error(); } Boss(int id) { super(id); } }
                  final List<game.foes.Bat> bats = List.of(new game.foes.Bat(1), new Boss(2));
                  public static String run() { return new SessionOps().copy(new Session()).bats.toString(); }
                }""")
            .compile(WEAVE);

    assertThat(WovenGame.run("launcher.Session", game.out, launcher.out))
        .isEqualTo("[[17, 2] 1, [17, 2] 2]");
  }
}
