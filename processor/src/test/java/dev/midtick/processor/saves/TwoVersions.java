package dev.midtick.processor.saves;

import com.badlogic.gdx.utils.Pool;
import dev.midtick.processor.builds.Project;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Compiles many games in two versions each, every game in a package of its own. The first version
 * writes a file, and the second reads it.
 */
final class TwoVersions implements AutoCloseable {
  private static final String WRITER =
      """
      public class Main {
        public static byte[] write() throws Exception {
          var out = new java.io.ByteArrayOutputStream();
          dev.midtick.SaveFormat.builder(new WorldOps())%s.build().write(new World().played(), out);
          return out.toByteArray();
        }
      }
      """;
  private static final String READER =
      """
      public class Main {
        public static String read(byte[] file) throws Exception {
          var format = dev.midtick.SaveFormat.builder(new WorldOps()).version(2)%s.build();
          var loaded = format.read(new java.io.ByteArrayInputStream(file));
          dev.midtick.GameLoop.builder(new WorldOps(), loaded.state(), (world, tick) -> {}).build().load(loaded);
          return loaded.state().show() + " | " + String.join(" ", loaded.changes());
        }
      }
      """;

  private final List<Change> changes;
  private final URLClassLoader first;
  private final URLClassLoader second;

  /**
   * One game.
   *
   * @param before the members of the first {@code World}
   * @param play statements that give it values other than its initial ones
   * @param after the members of the second
   * @param show an expression for what the second has
   * @param settings more calls on the second format's builder
   * @param expected a pattern for what it shows, a bar and the changes; or for the refusal to write
   *     or to read
   * @param firstSettings more calls on the first format's builder
   */
  record Change(
      String name,
      String before,
      String play,
      String after,
      String show,
      String settings,
      String expected,
      String firstSettings) {
    Change(
        String name,
        String before,
        String play,
        String after,
        String show,
        String settings,
        String expected) {
      this(name, before, play, after, show, settings, expected, "");
    }

    @Override
    public String toString() {
      return name;
    }
  }

  TwoVersions(Path directory, List<Change> changes, String... options) throws Exception {
    this.changes = changes;
    Project older = new Project(directory.resolve("first"));
    Project newer = new Project(directory.resolve("second"));
    Path gdx = Path.of(Pool.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    older.dependOn(gdx);
    newer.dependOn(gdx);
    for (Change change : changes) {
      String home = packageOf(change);
      String played = " World played() { " + change.play + " return this; }";
      String show = " String show() { return \"\" + " + change.show + "; }";
      older.write(home + ".World", world(change.before + played));
      newer.write(home + ".World", world(change.after + show));
      older.write(home + ".Main", WRITER.formatted(change.firstSettings));
      newer.write(home + ".Main", READER.formatted(change.settings));
    }
    older.write("moved.Pet", "public class Pet { public int age; }");
    newer.write(
        "moved.again.Animal", "@Formerly(\"moved.Pet\") public class Animal { public int age; }");
    first = older.compile(options).load();
    second = newer.compile(options).load();
  }

  private static String world(String members) {
    return "import java.util.function.*; @GameState @SuppressWarnings({\"HashOrder\", \"UnsavedStatic\"}) class World { "
        + members
        + " }";
  }

  private String packageOf(Change change) {
    return "game" + changes.indexOf(change);
  }

  /** Returns what the second version makes of the first one's file, with no package in it. */
  String outcome(Change change) throws ReflectiveOperationException {
    String main = packageOf(change) + ".Main";
    String outcome;
    Object file = null;
    try {
      file = first.loadClass(main).getMethod("write").invoke(null);
      outcome = (String) second.loadClass(main).getMethod("read", byte[].class).invoke(null, file);
    } catch (InvocationTargetException e) {
      if (!(file == null ? IllegalStateException.class : IOException.class)
          .isInstance(e.getCause())) {
        throw e;
      }
      outcome = e.getCause().getMessage().replace("Midtick cannot load the save", "refused");
    }
    return outcome.replace(packageOf(change) + ".", "");
  }

  @Override
  public void close() throws IOException {
    first.close();
    second.close();
  }
}
