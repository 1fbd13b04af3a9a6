package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** R8 and ProGuard shrink, optimize and obfuscate games with the manual's commands. */
final class ShrinkerTest {
  private static final String R8 = "r8.R8";
  private static final String[] MAINS = {ShippedGame.MAIN, "yard.Yard", "arena.Arena"};

  private static ShippedGame game;

  @BeforeAll
  static void build(@TempDir Path directory) throws Exception {
    game = ShippedGame.everywhere(directory, MAINS);
    game.workspace.run("cp lib/gdx.jar ashley.jar app");
    game.compile("included", "");
    game.compile("unwoven", "");
  }

  @ParameterizedTest
  @ValueSource(strings = {R8, "proguard.ProGuard"})
  void gamesAreTheSameOnceShrunk(String tool) throws Exception {
    game.workspace.run("rm -f shrunk.jar\n" + ShippedGame.command(tool));

    Set<String> files = Jars.read(game.workspace.path("shrunk.jar")).keySet();
    assertThat(files).contains("launcher/Main.class");
    assertThat(files)
        .containsNoneOf(
            "game/Dot.class",
            "game/World$Foe.class",
            "com/badlogic/gdx/math/Vector2.class",
            "com/badlogic/gdx/scenes/scene2d/actions/MoveByAction.class",
            "dev/midtick/net/SimulatedNetwork.class");
    for (String main : MAINS) {
      game.assertSame("-cp shrunk.jar", main);
    }
  }
}
