package dev.midtick.benchmarks.cost;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The sources of a game that is nearly all state, which is the processor's worst case: each class
 * has eight fields, half of them private, and one short method. One write gets a warning, which
 * shows that the class files were read.
 */
final class SyntheticGame {
  private static final int CLASSES_PER_PACKAGE = 30;

  private static final String WORLD =
      """
      package game;

      @dev.midtick.annotation.GameState
      public class World {
        final java.util.List<Entity> entities = new java.util.ArrayList<>();
        static int ticks;

        public void tick(float dt) {
          ticks++;
          entities.forEach(entity -> entity.update(dt));
        }
      }
      """;

  private static final String ENTITY =
      """
      package game;

      public abstract class Entity {
        public abstract void update(float dt);
      }
      """;

  private static final String KIND =
      """
      package game.PACKAGE;

      import dev.midtick.annotation.Interpolate;
      import game.Entity;
      import java.util.ArrayList;
      import java.util.List;

      public class NAME extends Entity {
        @Interpolate float x;
        @Interpolate float y;
        float speed;
        String name = "NAME";
        private int health = 100;
        private boolean active;
        private Entity target;
        private final List<Entity> followers = new ArrayList<>();

        @Override
        public void update(float dt) {
          active = health > 0 && target != null;
          if (active) {
            x += speed * dt;
            y += speed * dt;
          }
          for (Entity follower : followers) {
            follower.update(dt);
          }
        }
      }
      """;

  private SyntheticGame() {}

  /** Writes the files, and returns their paths from the parent of {@code directory}. */
  static List<String> write(int classes, Path directory) throws IOException {
    Files.createDirectories(directory);
    List<String> files = new ArrayList<>();
    files.add(write(directory, "World", WORLD));
    files.add(write(directory, "Entity", ENTITY));
    for (int i = files.size(); i < classes; i++) {
      String name = "Kind" + i;
      String source = KIND.replace("PACKAGE", "p" + i / CLASSES_PER_PACKAGE).replace("NAME", name);
      files.add(write(directory, name, source));
    }
    return files;
  }

  private static String write(Path directory, String name, String source) throws IOException {
    Files.writeString(directory.resolve(name + ".java"), source);
    return directory.getFileName() + "/" + name + ".java";
  }
}
