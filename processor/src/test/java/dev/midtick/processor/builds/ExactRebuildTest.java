package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.builds.WovenGame.WEAVE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles only an edited class, as Gradle does, and compares the result with a clean build. */
class ExactRebuildTest {
  private static final String EMPTY = "@GameState public class World { int age; }";

  @TempDir Path directory;

  private final Map<String, String> sources = new TreeMap<>();
  private Project game;
  private int cleanBuilds;

  private String[] options(String project) throws Exception {
    Path generated = Files.createDirectories(directory.resolve(project + "/generated"));
    return new String[] {WEAVE, "-Amidtick.incremental", "-g:source,lines", "-s", "" + generated};
  }

  private void add(String name, String declaration) throws Exception {
    if (sources.isEmpty()) {
      game = new Project(directory.resolve("game"));
    }
    sources.put(name, declaration);
    game.write(name, declaration);
  }

  private String edit(String name, String declaration) throws Exception {
    add(name, declaration);
    return game.messages(options("game"));
  }

  private void assertEqualsACleanBuild() throws Exception {
    String name = "clean" + cleanBuilds++;
    Project clean = new Project(directory.resolve(name));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      clean.write(source.getKey(), source.getValue());
    }
    clean.compile(options(name));
    Map<String, String> expected = WovenGame.files(clean.out);
    Map<String, String> actual = WovenGame.files(game.out);
    assertThat(actual.keySet()).containsExactlyElementsIn(expected.keySet());
    assertThat(
            actual.keySet().stream().filter(file -> !actual.get(file).equals(expected.get(file))))
        .isEmpty();
  }

  @Test
  void aClassThatIsNotCompiledAgainBecomesStateAndStopsBeingIt() throws Exception {
    add("game.foes.Bat", WovenGame.BAT);
    add(
        "game.foes.Nest",
        """
        public class Nest implements java.io.Serializable {
          private static final long serialVersionUID = 1;
          public static final class Spot { final float x, y; Spot(float x, float y) { this.x = x; this.y = y; } }
          @GameState enum Mood { CALM; final int[] uses = {0}; final int rank = ordinal(); }
          private record Egg(Tag tag, List<String> marks) {}
          private enum Tag { A }
          final float drag = 0.89f;
          Lean spare;
          class Lean { float x; }
          @SuppressWarnings("UnreachedBlend") @Interpolate private Spot spot = new Spot(1, 2);
          private final transient Egg egg = null;
          private final transient Runnable hatch = () -> spot = null;
          game.WorldOps ops;
        }
        """);
    assertThat(edit("game.World", EMPTY)).isEmpty();

    String holding = "@GameState public class World { game.foes.Bat bat; game.foes.Nest nest; }";
    assertThat(edit("game.World", holding)).isEmpty();
    assertEqualsACleanBuild();

    assertThat(edit("ui.Hud", "class Hud { Runnable show(int[] n) { return () -> n[0]++; } }"))
        .isEmpty();
    assertEqualsACleanBuild();

    sources.remove("ui.Hud");
    Files.delete(game.out.resolve("ui/Hud.class"));
    assertThat(edit("game.World", EMPTY)).isEmpty();
    assertEqualsACleanBuild();
  }

  @Test
  void whatOnlyTheSourceShowsStillCounts() throws Exception {
    add("com.badlogic.gdx.physics.box2d.World", "public class World {}");
    add(
        "game.Yard",
        """
        class Yard {
          @SuppressWarnings("NativeMemory") static com.badlogic.gdx.physics.box2d.World shadows;
        }""");
    add(
        "game.Spot",
        "final class Spot { final float x, y; Spot(float y, float x) { this.x = x; this.y = y; } }");
    assertThat(edit("game.World", EMPTY)).isEmpty();

    assertThat(edit("game.World", EMPTY)).isEmpty();
    assertEqualsACleanBuild();
    assertThat(edit("game.World", "@GameState public class World { @Interpolate Spot spot; }"))
        .contains("error: [");
  }

  @Test
  void anEditIsWarnedOfInTheClassThatItMakesWrong() throws Exception {
    add(
        "game.Shot",
        """
        class Shot {
          static int nextId, quiet;
          int id = nextId++;
          @SuppressWarnings("UnsavedStatic") void count() { quiet++; }
          IdentityHashMap<String, String> seen;
          @SuppressWarnings("HashOrder") IdentityHashMap<String, String> known;
        }""");
    add("game.Spark", "class Spark { @Interpolate float x; }");
    assertThat(edit("game.World", "@GameState class World { Spark spark; }")).isEmpty();

    String messages =
        edit(
            "game.World",
            "@GameState class World { Shot shot; void tick() { (shot = new Shot()).count(); } }");

    assertThat(messages).containsMatch("Shot.java:3: warning: \\[UnsavedStatic] .*nextId");
    assertThat(messages).containsMatch("\\[HashOrder] World.shot.seen");
    assertThat(messages).containsMatch("\\[UnreachedBlend] .*Spark");
    assertThat(messages).doesNotContainMatch("quiet|shot.known");
  }

  @Test
  void assigningToAFieldThatOnlyWeavingUnlockedFails() throws Exception {
    add("game.foes.Bat", WovenGame.BAT);
    assertThat(edit("game.World", WovenGame.WORLD)).isEmpty();

    assertThat(edit("ui.Cheat", "class Cheat { void on(game.foes.Bat bat) { bat.id = 1; } }"))
        .containsMatch("error: .*ui.Cheat.on assigns to the final field game.foes.Bat.id");
  }

  @Test
  void aWovenClassWhoseUnwovenFormIsLostAsksForACleanBuild() throws Exception {
    add("game.foes.Bat", WovenGame.BAT);
    assertThat(edit("game.World", WovenGame.WORLD)).isEmpty();
    Files.delete(directory.resolve("game/generated/META-INF/midtick/unwoven"));

    assertThat(edit("game.World", WovenGame.WORLD))
        .containsMatch("error: .*game.foes.Bat is woven, .* Rebuild from clean");
  }
}
