package dev.midtick.processor.games;

import java.util.List;

/** Parts that keep state in static fields, in enum constants and in hash containers. */
final class DataParts {
  private static final List<String> STATICS =
      List.of(
          """
          <<~@GameState>> [[private~]] static [[int~long~float]] nextId;
          long tick(World world, float dt) { return world.next(3) == 0 ? (long) nextId++ : 0; }
          """,
          """
          static class Ids { <<~@GameState>> static int last; static int next() { return ++last; } }
          long tick(World world, float dt) { return world.any().hp += Ids.next() & 7; }
          """,
          """
          <<~@GameState>> static final [[List~Deque]]<Integer> LOG = new LinkedList<>();
          long tick(World world, float dt) {
            LOG.add(world.next(9));
            if (world.next(5) == 0) LOG.clear();
            return LOG.hashCode();
          }
          """,
          """
          <<~@GameState>> static final int[] KILLS = new int[4];
          long tick(World world, float dt) { return KILLS[world.next(4)]++; }
          """,
          """
          static class Score { <<~@GameState>> static final Score ONLY = new Score(); int points; }
          long tick(World world, float dt) { return Score.ONLY.points += world.next(9); }
          """);

  private static final List<String> KEYS =
      List.of(
          "Integer:k * 37", "Long:(long) k << 20", "String:\"key\" + k", "Cell:new Cell(k / 7, k)");

  private DataParts() {}

  static Part statics(Dice dice) {
    return new Part(Part.Kind.STATICS, false, dice.fill(dice.pick(STATICS)));
  }

  /** The mistake is to leave out the annotation, or to declare a field in a constant's body. */
  static Part enums(Dice dice) {
    boolean isInBody = dice.below(4) == 0;
    String members =
        dice.fill(
            """
            %s enum Weapon {
              GUN(0.12f),
              BOW(0.3f) %s;

              int pull;
              final float delay;
              [[private~]] float cooldown;
              final int[] shots = {0};

              Weapon(float delay) { this.delay = delay; }

              int damage() { return [[1~++shots[0] ]]; }

              int fire(float dt) {
                if ((cooldown -= dt) > 0) return 0;
                cooldown = delay;
                return damage();
              }
            }
            %s
            """,
            isInBody ? "@GameState" : "<<~@GameState>>",
            isInBody || dice.flip()
                ? "{ %s @Override int damage() { return ++pull; } }"
                    .formatted(isInBody ? "<<int pull;~>>" : "")
                : "",
            dice.pick(
                List.of(
                    """
                    Weapon held = Weapon.GUN;
                    long tick(World world, float dt) {
                      if (world.next(6) == 0) held = Weapon.values()[world.next(2)];
                      return held.fire(dt);
                    }""",
                    """
                    long tick(World world, float dt) {
                      return Weapon.GUN.fire(dt) + 9 * Weapon.BOW.fire(dt);
                    }""")));
    return new Part(Part.Kind.ENUMS, false, members);
  }

  /** It grows in bursts, past several sizes of its table, and its order goes into the result. */
  static Part hashes(Dice dice) {
    boolean isLinked = dice.below(5) == 0;
    boolean isMap = dice.flip();
    String[] key = dice.pick(KEYS).split(":", -1);
    String form = (isLinked ? "LinkedHash" : "Hash") + (isMap ? "Map" : "Set");
    String members =
        dice.fill(
            """
            record Cell(int x, int y) {}
            [[final~private~]] %s<%s> table = new %s<>([[~2~64]]);

            long tick(World world, float dt) {
              for (int more = world.next(9) == 0 ? [[20~70]] : world.next(3); more > 0; more--) {
                int k = world.next([[40~400]]);
                %s
              }
              if (world.next(5) == 0) %s.removeIf(each -> (each.hashCode() & 3) != 0);
              if (world.next(17) == 0) table.clear();
              return table.toString().hashCode();
            }
            """,
            dice.flip() ? form : isMap ? "Map" : "Set",
            isMap ? key[0] + ", Long" : key[0],
            form,
            (isMap ? "table.merge(%s, 1L, Long::sum);" : "table.add(%s);").formatted(key[1]),
            isMap ? "table.keySet()" : "table");
    return new Part(Part.Kind.HASH_CONTAINERS, !isLinked, members);
  }
}
