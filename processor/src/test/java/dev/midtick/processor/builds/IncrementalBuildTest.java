package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementalBuildTest {
  private static final String WORLD =
      """
      @GameState public class World {
        Player player = new Player();
        public List<Thing> things = new ArrayList<>();
      }
      """;

  private Project game;

  @BeforeEach
  void buildFromClean(@TempDir Path directory) throws Exception {
    game =
        new Project(directory)
            .write("game.World", WORLD)
            .write("game.Player", "class Player { int health; }")
            .write("game.Thing", "public abstract class Thing {}")
            .write("game.foes.Bat", "class Bat extends game.Thing { private int wings; }")
            .compile();
  }

  @Test
  void fieldAddedToAClassThatIsCompiledAloneIsSaved() throws Exception {
    game.write("game.Player", "class Player { int health; private int mana; }").compile();

    assertThat(game.restoredFields("game.World", "game.foes.Bat"))
        .containsExactly("health", "mana", "wings");
  }

  @Test
  void subclassThatIsCompiledAloneIsSaved() throws Exception {
    game.write("game.Rat", "class Rat extends Thing { int tail; }").compile();

    assertThat(game.restoredFields("game.World", "game.Rat")).containsExactly("health", "tail");
  }

  @Test
  void rootThatIsCompiledAloneGetsTheSameCode() throws Exception {
    Path code = game.out.resolve("game/World_Midtick.java");
    String fromClean = Files.readString(code);
    Files.delete(code);

    game.write("game.World", WORLD).compile();

    assertThat(Files.readString(code)).isEqualTo(fromClean);
  }

  @Test
  void deletedClassLeavesTheGeneratedCode() throws Exception {
    Files.delete(game.out.resolve("game/foes/Bat.class"));

    game.write("game.Player", "class Player { int health; }").compile();

    assertThat(game.restoredFields("game.World")).containsExactly("health");
  }

  @Test
  void warningThatWasSuppressedInSourceDoesNotReturnFromTheClassFile() throws Exception {
    game.write(
            "game.Player",
            "class Player { @SuppressWarnings(\"HashOrder\") HashSet<String> keys; }")
        .compile();

    assertThat(game.write("game.World", WORLD).messages()).isEmpty();
  }

  @Test
  void fieldAddedWithoutTheProcessorFailsAtFirstUse() throws Exception {
    game.write("game.Thing", "public abstract class Thing { private int age; }")
        .compile("-proc:none");

    assertThat(assertThrows(IllegalStateException.class, () -> game.restoredFields("game.World")))
        .hasMessageThat()
        .containsMatch("game.Thing now has the fields \\[age], but it had 0 .* from clean");
  }

  @Test
  void superclassAddedWithoutTheProcessorFailsAtFirstUse() throws Exception {
    game.write("game.Base", "class Base { int id; }")
        .write("game.Player", "class Player extends Base { int health; }")
        .compile("-proc:none");

    assertThat(assertThrows(IllegalStateException.class, () -> game.restoredFields("game.World")))
        .hasMessageThat()
        .contains("game.Base now has the fields [id]");
  }

  @Test
  void changeThatAddsNoStateNeedsNoNewCode() throws Exception {
    game.write(
            "game.Player",
            """
            class Player {
              int health;
              transient String label;
              static Object cache;
              Runnable taunt() { return () -> System.out.println(health + "" + 1e100 * health); }
            }
            """)
        .compile("-proc:none");

    assertThat(game.restoredFields("game.World")).containsExactly("health");
  }
}
