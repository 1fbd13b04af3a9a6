package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.builds.WovenGame.WEAVE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.weaver.WeaveJob;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves closures from all parts of a build, and loads them where none of them has run. */
class SavedClosuresTest {
  private static final String WORLD =
      """
      import dev.midtick.SaveFormat;
      import java.util.function.*;
      @GameState public class World {
        public final List<IntSupplier> jobs = new ArrayList<>();
        static SaveFormat<World> saves() { return SaveFormat.builder(new WorldOps()).build(); }
        public byte[] write() throws Exception {
          jobs.forEach(IntSupplier::getAsInt);
          var out = new java.io.ByteArrayOutputStream();
          saves().write(this, out);
          return out.toByteArray();
        }
        public static String read(byte[] file) throws Exception {
          String results = "";
          for (IntSupplier job : saves().read(new java.io.ByteArrayInputStream(file)).state().jobs) {
            results += job.getAsInt() + " ";
          }
          return results.trim();
        }
        public static String schema() { return saves().schema(); }
      }""";

  @TempDir Path directory;

  /** Its two jobs give {@code from + 1} and 7 once they are loaded. */
  private static String jobs(String name, int from) {
    return """
        import java.util.function.*;
        public class %s {
          public static List<IntSupplier> all() { int[] n = {%d}; return List.of(() -> n[0]++, () -> 7); }
          static Runnable menu(String title) { return () -> System.out.println(title); }
        }"""
        .formatted(name, from);
  }

  private static String mainClass(String... makers) {
    StringBuilder body = new StringBuilder();
    for (String maker : makers) {
      body.append("world.jobs.addAll(").append(maker).append(".all());");
    }
    return "public class Main { public static byte[] write() throws Exception {"
        + " var world = new game.World(); "
        + body
        + " return world.write(); } }";
  }

  private static Object call(Project game, String type, String method) throws Exception {
    try (URLClassLoader loader = game.load()) {
      return loader.loadClass(type).getMethod(method).invoke(null);
    }
  }

  private static Object reloaded(Project game) throws Exception {
    Object file = call(game, "app.Main", "write");
    try (URLClassLoader loader = game.load()) {
      return loader.loadClass("game.World").getMethod("read", byte[].class).invoke(null, file);
    }
  }

  private Project game() throws Exception {
    return new Project(directory)
        .write("game.World", WORLD)
        .write("rules.Jobs", jobs("Jobs", 10))
        .write("app.Main", mainClass("rules.Jobs"))
        .compile(WEAVE);
  }

  @Test
  void theyMayComeFromAWovenJarAndFromModulesAboveAndBelow() throws Exception {
    Path jar =
        new Project(directory.resolve("jar"))
            .write("lib.Jar", jobs("Jar", 10))
            .compile("-proc:none")
            .jar();
    new WeaveJob(jar, jar, List.of(), false, Set.of()).run(warning -> {});
    Project below =
        new Project(directory.resolve("below"))
            .write("core.Below", jobs("Below", 20))
            .compile(WEAVE);
    Project game =
        new Project(directory.resolve("game"), below).write("game.World", WORLD).compile(WEAVE);
    Project above =
        new Project(directory.resolve("above"), game, below)
            .dependOn(jar)
            .write("app.Above", jobs("Above", 30))
            .write("app.Main", mainClass("lib.Jar", "core.Below", "Above"))
            .compile(WEAVE);

    assertThat(reloaded(above)).isEqualTo("11 7 21 7 31 7");
  }

  @Test
  void anIncrementalBuildKeepsThemAndAddsNewOnes() throws Exception {
    Project game = game();
    game.write("more.Late", jobs("Late", 20))
        .write("app.Main", mainClass("rules.Jobs", "more.Late"))
        .compile(WEAVE);
    assertThat(reloaded(game)).isEqualTo("11 7 21 7");

    game.touch("game.World").compile(WEAVE);
    assertThat(reloaded(game)).isEqualTo("11 7 21 7");
    assertThat((String) call(game, "game.World", "schema")).contains("closure rules.Jobs$all$");

    game.write("rules.Jobs", "public class Jobs {}")
        .write("app.Main", mainClass("more.Late"))
        .compile(WEAVE);
    assertThat(reloaded(game)).isEqualTo("21 7");
    assertThat(WovenGame.files(game.out.resolve("rules")).keySet()).containsExactly("Jobs.class");
    assertThat((String) call(game, "game.World", "schema")).doesNotContain("rules.Jobs");
  }

  @Test
  void theSchemaListsThoseOfATypeThatTheStateHolds() throws Exception {
    assertThat(((String) call(game(), "game.World", "schema")).replaceAll("@\\w{12}", "@"))
        .endsWith(
            """
              jobs: java.util.List<java.util.function.IntSupplier>
            closure rules.Jobs$all$IntSupplier#0-shared@
            closure rules.Jobs$all$IntSupplier#0@
              intArray: int[]
            """);
  }

  @Test
  void creatingASaveFormatLoadsNoneOfThem() throws Exception {
    Project game =
        game()
            .write(
                "game.Start", "public class Start { public static void run() { World.saves(); } }")
            .compile(WEAVE);
    List<String> loaded = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {game.out.toUri().toURL()}, getClass().getClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            loaded.add(name);
            return super.findClass(name);
          }
        }) {
      loader.loadClass("game.Start").getMethod("run").invoke(null);
    }

    assertThat(loaded).contains("game.WorldOps");
    assertThat(loaded.toString()).doesNotContainMatch("Lambda|Closures|rules");
  }

  @Test
  void oneWhoseIndexIsMissingIsRefusedWhenItIsSaved() throws Exception {
    Project game = game();
    Files.delete(game.out.resolve("rules/Jobs$$Closures.class"));

    assertThat(assertThrows(InvocationTargetException.class, () -> call(game, "app.Main", "write")))
        .hasCauseThat()
        .hasMessageThat()
        .matches(
            "Midtick cannot write World.jobs\\[0] .* index of its closures is missing. Rebuild.*");
  }

  @Test
  void weavingDoesNotChangeTheChecksumsOfThoseWithNoState() throws Exception {
    String world =
        """
        @GameState public class World {
          Runnable idle = () -> {}, anonymous = new Runnable() { public void run() {} };
          final TreeSet<String> names = new TreeSet<>(Comparator.comparing(String::length).reversed());
          Comparator<String> order = Comparator.comparing(String::trim);
          public static String run() {
            var buffer = new WorldOps().newSnapshotBuffer(1);
            buffer.capture(0, new World());
            return "sums " + new WorldOps().checksum(new World()) + " " + buffer.checksum(0);
          }
        }""";
    Project plain = new Project(directory.resolve("plain")).write("game.World", world).compile();
    Project woven =
        new Project(directory.resolve("woven")).write("game.World", world).compile(WEAVE);

    assertThat(WovenGame.run(plain.out)).startsWith("sums");
    assertThat(WovenGame.run(woven.out)).isEqualTo(WovenGame.run(plain.out));
  }
}
