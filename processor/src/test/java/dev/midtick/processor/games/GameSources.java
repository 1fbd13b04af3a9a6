package dev.midtick.processor.games;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A random game: a world of enemies, and a few parts whose results all go into its trace. Only the
 * first part may have a mistake or lack the weaving that it needs, so a wrong state has one excuse.
 *
 * @param makesCopies whether it calls {@code copy}, without which nothing warns of what a copy
 *     lacks
 */
record GameSources(
    List<Part> parts,
    boolean isWoven,
    boolean hasMistake,
    boolean makesCopies,
    int worldSeed,
    boolean loadsInAnotherJvm) {
  static final String SUSPECT = "Part0";

  private static final List<Part.Kind> KINDS = List.of(Part.Kind.values());
  private static final String IMPORTS = "import java.util.function.*; ";

  /** Any twelve seeds in a row start with each kind of part, woven and unwoven. */
  static GameSources of(int seed) {
    Dice dice = new Dice(seed);
    boolean isWoven = seed % 2 == 0;
    Part first = part(KINDS.get(seed / 2 % KINDS.size()), dice);
    boolean hasMistake =
        first.allowsMistake() && dice.below(isWoven || first.kind() == Part.Kind.JAR ? 4 : 2) == 0;
    List<Part> parts = new ArrayList<>(List.of(first));
    for (int size = 1 + dice.below(isWoven ? 5 : 3); parts.size() < size; ) {
      Part part = part(dice.flip() ? Part.Kind.CLOSURES : dice.pick(KINDS), dice);
      boolean sharesMistake =
          hasMistake && first.kind() == Part.Kind.JAR && part.kind() == Part.Kind.JAR;
      if ((isWoven || !part.needsWeaving()) && !sharesMistake) {
        parts.add(part);
      }
    }
    return new GameSources(
        parts, isWoven, hasMistake, isWoven || dice.flip(), dice.below(1000), seed % 100 == 0);
  }

  private static Part part(Part.Kind kind, Dice dice) {
    return switch (kind) {
      case CLOSURES -> ClosureParts.jobs(dice);
      case COMPARATORS -> ClosureParts.search(dice);
      case STATICS -> DataParts.statics(dice);
      case ENUMS -> DataParts.enums(dice);
      case HASH_CONTAINERS -> DataParts.hashes(dice);
      case JAR -> LibrarySources.part(dice);
    };
  }

  /** Returns the part that may go wrong. */
  Part suspect() {
    return parts.get(0);
  }

  /** Returns whether the manual promises a plain run's state, with no warning and no refusal. */
  boolean isExact() {
    return !hasMistake && (isWoven || !suspect().needsWeaving());
  }

  boolean usesJar() {
    return parts.stream().anyMatch(part -> part.kind() == Part.Kind.JAR);
  }

  /** Returns whether a run leaves anything behind in its classes. */
  boolean hasGlobals() {
    return parts.stream()
        .anyMatch(part -> part.kind() == Part.Kind.STATICS || part.kind() == Part.Kind.ENUMS);
  }

  /** Returns the same game after its author has done what the messages say. */
  GameSources fixed() {
    return new GameSources(parts, true, false, true, worldSeed, loadsInAnotherJvm);
  }

  /** Returns the declaration of each class, by name. */
  Map<String, String> classes() {
    Map<String, String> classes = new LinkedHashMap<>();
    StringBuilder fields = new StringBuilder();
    StringBuilder ticks = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      String members = parts.get(i).members(hasMistake && i == 0);
      classes.put("game.Part" + i, IMPORTS + "class Part" + i + " {\n" + members + "}");
      fields.append("final Part%d part%<d = new Part%<d();\n".formatted(i));
      ticks.append("trace = trace * 31 + part%d.tick(this, dt);\n".formatted(i));
    }
    if (makesCopies) {
      fields.append("World twin() { return new WorldOps().copy(this); }\n");
    }
    fields.append(
        "static Object saves() { return dev.midtick.SaveFormat.builder(new WorldOps()).build(); }\n");
    classes.put("game.World", world(options(), fields, ticks));
    classes.put(
        "game.Enemy",
        """
        class Enemy {
          @Interpolate float x;
          float left = 1;
          int hp;
          int act(int n) { return hp; }
        }""");
    return classes;
  }

  private String options() {
    return parts.stream().skip(hasMistake ? 1 : 0).anyMatch(part -> part.kind() == Part.Kind.JAR)
        ? "(includePackages = \"" + LibrarySources.PACKAGE + "\", bypassConstructors = true)"
        : "";
  }

  private String world(String options, CharSequence members, CharSequence ticks) {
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
        .formatted(options, worldSeed, members, ticks);
  }
}
