package dev.midtick.processor.builds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A small game that only works when all of it is woven. */
final class WovenGame {
  static final String WEAVE = "-Amidtick.weave";

  /**
   * The order in which a copy has its keys, its final field, and the door that its lambda opens.
   */
  static final String RIGHT = "[17, 2] 7 copy";

  static final String BAT =
      """
      public class Bat {
        private final Set<Integer> keys = new HashSet<>(List.of(17, 2));
        public final int id;
        public Bat(int id) { this.id = id; }
        @Override public String toString() { return keys + " " + id; }
      }""";

  static final String WORLD =
      """
      @GameState public class World {
        private final game.foes.Bat bat = new game.foes.Bat(7);
        private boolean open;
        Runnable onPress = () -> open = true;
        public static String run() {
          World copy = new WorldOps().copy(new World());
          copy.onPress.run();
          return copy.bat + (copy.open ? " copy" : " source");
        }
      }""";

  private WovenGame() {}

  static Project in(Path directory) throws Exception {
    return new Project(directory).write("game.foes.Bat", BAT).write("game.World", WORLD);
  }

  /** Returns what the game answers, or the message with which it refuses to start. */
  static String run(Path... classPath) throws Exception {
    return run("game.World", classPath);
  }

  static String run(String root, Path... classPath) throws Exception {
    URL[] urls = new URL[classPath.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classPath[i].toUri().toURL();
    }
    try (URLClassLoader loader = new URLClassLoader(urls, WovenGame.class.getClassLoader())) {
      return (String) loader.loadClass(root).getMethod("run").invoke(null);
    } catch (InvocationTargetException e) {
      return e.getCause().toString();
    }
  }

  /** Returns the contents of each file below a directory, by its path. */
  static Map<String, String> files(Path directory) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(directory.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return contents;
  }
}
