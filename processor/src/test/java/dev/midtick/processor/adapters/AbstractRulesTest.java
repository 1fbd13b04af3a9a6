package dev.midtick.processor.adapters;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.Fixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A rule for a library's abstract class, which the game extends, in a portable build. */
class AbstractRulesTest {
  private static final String WORLD =
      """
      @GameState class World {
        @LibraryRules(type = "lib.Maker", ignore = "scratch", as = LibraryRules.As.%s) static class Rules {}
        static class Named extends lib.Maker { public int make() { return 1; } }
        final lib.Maker maker = %s;
        static Object run() {
          World world = new World();
          Snapshot<World> saved = new WorldOps().newSnapshot();
          world.maker.next();
          saved.capture(world);
          int first = world.maker.next();
          saved.restore();
          return first + " " + world.maker.next();
        }
      }
      """;

  @TempDir Path directory;

  private Fixture game(String visibility, String source) throws IOException {
    String library =
        """
        package lib; public abstract class Maker {
          %s int made; private int scratch;
          public abstract int make();
          public static Maker triple() { return new Maker() { public int make() { return 3; } }; }
          public int next() { return ++made * make(); }
        }
        """;
    return Sources.of(source)
        .withLibrary(directory, Sources.of(library.formatted(visibility)))
        .withOptions("-Amidtick.portable");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aNamedSubclassIsSaved(boolean isWoven) throws IOException {
    Fixture game = game("public", WORLD.formatted("STATE", "new Named()"));

    assertThat((isWoven ? game.woven() : game).run("World")).isEqualTo("2 2");
  }

  @Test
  void anAnonymousSubclassWithAFieldIsSavedOnceWoven() throws IOException {
    String maker = "new lib.Maker() { int n; public int make() { return ++n; } }";

    assertThat(game("public", WORLD.formatted("STATE", maker)).woven().run("World"))
        .isEqualTo("4 4");
  }

  @Test
  void aFactoryOfNothingButNumbersNeedsNoWeaving() throws IOException {
    String withoutNamed =
        WORLD.formatted("FACTORY", "lib.Maker.triple()").replaceFirst("static class Named.*", "");

    assertThat(game("public", withoutNamed).run("World")).isEqualTo("6 6");
  }

  @Test
  void aPrivateFieldIsAnErrorWithAFixThatNeedsNoEditOfTheLibrary() throws IOException {
    List<String> messages =
        game("private", WORLD.formatted("STATE", "new Named()")).woven().messages();

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0)).containsMatch("(?s)NotPortable.*lib.Maker.made.*adapter");
  }
}
