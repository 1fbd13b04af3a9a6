package dev.midtick.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.common.truth.Truth;
import com.google.testing.compile.Compilation;
import org.junit.jupiter.api.Test;

class GdxMessagesTest {
  @Test
  void onlyTablesThatHashByIdentityGetTheOrderWarning() {
    Compilation compiled =
        Fixture.of(
                """
                import com.badlogic.gdx.utils.*;
                @GameState class World {
                  enum Team { RED }
                  static class Enemy {}
                  ObjectSet<Enemy> seen;
                  ObjectIntMap<Team> scores;
                  IdentityMap<String, String> names;
                  ObjectMap<String, Enemy> byName;
                  ObjectSet<com.badlogic.gdx.math.GridPoint2> cells;
                  OrderedSet<Enemy> ordered;
                }
                """)
            .compile();
    assertThat(compiled).hadWarningCount(3);
    assertThat(compiled).hadWarningContaining("[HashOrder] World.seen hashes its keys by identity");
    assertThat(compiled).hadWarningContaining("World.scores");
    assertThat(compiled).hadWarningContaining("World.names");
  }

  @Test
  void aPortableBuildTakesTheTypesWithPublicFields() {
    String world =
        """
        import com.badlogic.gdx.math.*; import com.badlogic.gdx.utils.*;
        @GameState class World {
          Array<Vector2> points = Array.with(new Vector2(3, 4));
          IntArray ids;
          RandomXS128 random = new RandomXS128();
          static float run() { return new WorldOps().copy(new World()).points.first().len(); }
        }
        """;
    Truth.assertThat(Fixture.of(world).withOptions("-Amidtick.portable").run("World"))
        .isEqualTo("5.0");
  }
}
