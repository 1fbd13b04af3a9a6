package dev.midtick.processor.games;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A random game: a world of enemies, and a few parts whose results all go into its trace. */
final class GameSources {
  static final int KINDS = 6;

  private static final String IMPORTS = "import java.util.function.*; ";

  final boolean isWoven;
  final List<Part> parts = new ArrayList<>();

  private final Dice dice;
  private final boolean includesLibrary;
  private boolean usesLibrary;

  /** Any twelve seeds in a row start with each kind of part, woven and unwoven. */
  GameSources(int seed) {
    dice = new Dice(seed);
    isWoven = seed % 2 == 0;
    includesLibrary = dice.below(10) > 0;
    parts.add(part(seed / 2 % KINDS));
    for (int more = dice.below(isWoven ? 5 : 2); more > 0; more--) {
      parts.add(part(dice.flip() ? 0 : dice.below(KINDS)));
    }
  }

  private Part part(int kind) {
    boolean isAnnotated = dice.below(isWoven ? 6 : 2) > 0;
    usesLibrary |= kind == 5;
    return switch (kind) {
      case 0 -> ClosureParts.jobs(dice, isWoven);
      case 1 -> ClosureParts.search(dice, isWoven);
      case 2 -> DataParts.statics(dice, isAnnotated);
      case 3 -> DataParts.enums(dice, isAnnotated);
      case 4 -> DataParts.hashes(dice, isWoven);
      default -> LibrarySources.part(dice, isWoven, includesLibrary);
    };
  }

  boolean isExact() {
    return parts.stream().allMatch(Part::isExact);
  }

  /** Returns whether a message names the file or the field of a part that need not be exact. */
  boolean isExcusedBy(String message) {
    for (int i = 0; i < parts.size(); i++) {
      if (!parts.get(i).isExact()
          && (message.contains("Part" + i) || message.contains("part" + i))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the declaration of each class, by name. */
  Map<String, String> classes() {
    Map<String, String> classes = new LinkedHashMap<>();
    StringBuilder fields = new StringBuilder();
    StringBuilder ticks = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      classes.put(
          "game.Part" + i, IMPORTS + "class Part" + i + " {\n" + parts.get(i).members() + "}");
      fields.append("final Part%d part%<d = new Part%<d();\n".formatted(i));
      ticks.append("trace = trace * 31 + part%d.tick(this, dt);\n".formatted(i));
    }
    String options =
        usesLibrary && includesLibrary
            ? "(includePackages = \"" + LibrarySources.PACKAGE + "\", bypassConstructors = true)"
            : "";
    classes.put("game.World", world(options, fields, ticks));
    classes.put(
        "game.Enemy",
        """
        class Enemy {
          @Interpolate float x;
          float left = 1;
          int hp;
          int act(int n) { return hp; }
        }""");
    classes.put(
        "game.Job",
        """
        interface Job {
          int run(int n);
          default Job plus(int more) { return n -> run(n) + more; }
          static Job twice(Job job) { return n -> job.run(job.run(n) & 63); }
        }""");
    classes.put(
        "game.Phase",
        """
        abstract class Phase implements Job {
          private final List<Integer> results = new ArrayList<>();
          abstract int step(int n);
          @Override public int run(int n) { results.add(step(n)); return results.hashCode(); }
        }""");
    return classes;
  }

  private String world(String options, CharSequence fields, CharSequence ticks) {
    return """
        @GameState%s
        public class World implements java.util.function.LongSupplier, java.util.function.DoubleConsumer {
          final List<Enemy> enemies = new ArrayList<>();
          Enemy boss = new Enemy();
          long seed = %d;
          long trace;
          %s
          int next(int limit) {
            seed = seed * 6364136223846793005L + 1442695040888963407L;
            return (int) ((seed >>> 33) %% limit);
          }
          Enemy any() { return enemies.get(next(enemies.size())); }
          Enemy take() { return enemies.size() > 1 ? enemies.remove(0) : new Enemy(); }

          @Override public long getAsLong() { return trace; }

          @Override public void accept(double seconds) {
            float dt = (float) seconds;
            if (enemies.size() < 4) enemies.add(new Enemy());
            for (Enemy enemy : enemies) trace += (long) (enemy.x += dt * enemy.hp) + enemy.hp;
            trace += boss.act(1) + (long) (boss.x += 40 * dt);
            %s
          }
        }"""
        .formatted(options, dice.below(1000), fields, ticks);
  }
}
