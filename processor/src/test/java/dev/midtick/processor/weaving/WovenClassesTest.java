package dev.midtick.processor.weaving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.midtick.processor.Fixture;
import java.io.ObjectStreamClass;
import org.junit.jupiter.api.Test;

/** What weaving changes in a game's classes, and what it must leave as it was. */
class WovenClassesTest {
  private static Fixture hiddenEverything() {
    return Fixture.of(
        """
        package base;
        public abstract class Body extends Hidden {}""",
        """
        package base;
        abstract class Hidden {
          private long age;
          private final int[] hits = {0};
          public void grow() { age++; hits[0] += 2; }
          public String story() { return age + "/" + hits[0]; }
        }""",
        """
        package game;
        @GameState public class World {
          private record Point(float x) { private Point {} }
          private record Bag(List<String> items) {}
          private static final class Cell { private byte depth; private Cell() {} }
          private final class Guard extends base.Body { int rank() { return rank; } }
          @GameState private static int nextId;
          private static final Cell WALL = new Cell();
          @Interpolate private Point point = new Point(0);
          private Cell[][] cells = {{new Cell()}};
          private final Bag bag = new Bag(new ArrayList<>());
          private Guard guard = new Guard();
          private int rank;
          private void tick() {
            point = new Point(point.x + 8);
            cells[0][0].depth++;
            bag.items.add("coin");
            guard.grow();
            rank++;
            nextId++;
          }
          private String story() {
            return List.of(point.x, cells[0][0].depth, bag.items, guard.story(), guard.rank(), nextId).toString();
          }
          static String run() {
            WorldOps ops = new WorldOps();
            World world = new World();
            world.tick();
            World copy = ops.copy(world);
            Snapshot<World> saved = ops.newSnapshot();
            saved.capture(world);
            world.tick();
            World between = ops.copy(world);
            ops.lerp(copy, world, 0.25f, between);
            saved.restore();
            return world.story() + copy.story() + between.point.x;
          }
        }""");
  }

  @Test
  void hiddenFieldsAndClassesArePortable() {
    Fixture game = hiddenEverything().withOptions("-Amidtick.portable").woven();

    assertThat(game.run("game.World")).isEqualTo("[8.0, 1, [coin], 1/2, 1, 1]".repeat(2) + "10.0");
    assertHasNoHandles(game);
  }

  private static void assertHasNoHandles(Fixture game) {
    game.classFiles()
        .forEach(
            (name, bytes) -> {
              if (name.contains("_Midtick")) {
                assertWithMessage(name)
                    .that(new String(bytes, ISO_8859_1))
                    .doesNotContain("java/lang/invoke");
              }
            });
  }

  @Test
  void privateFieldsOfAnEnumArePortable() {
    Fixture game =
        Fixture.of(
                """
                @GameState public class World {
                  @GameState private enum Gun { PISTOL; private int shots = 1; }
                  static String run() {
                    Snapshot<World> saved = new WorldOps().newSnapshot();
                    saved.capture(new World());
                    Gun.PISTOL.shots++;
                    saved.restore();
                    return "shots " + Gun.PISTOL.shots;
                  }
                }""")
            .withOptions("-Amidtick.portable")
            .woven();

    assertThat(game.run("World")).isEqualTo("shots 1");
    assertHasNoHandles(game);
  }

  @Test
  void checksumsAreThoseOfTheUnwovenGame() {
    String source =
        """
        @GameState public class World {
          private class Door { private final String name = "front".trim(); int level() { return level; } }
          private final List<Door> doors = new ArrayList<>(List.of(new Door()));
          private int level = 3;
          static String run() {
            SnapshotBuffer<World> buffer = new WorldOps().newSnapshotBuffer(1);
            buffer.capture(0, new World());
            return new WorldOps().checksum(new World()) + " " + buffer.checksum(0);
          }
        }""";

    assertThat(Fixture.of(source).woven().run("World")).isEqualTo(Fixture.of(source).run("World"));
  }

  @Test
  void stateClassesCreateLinkedContainersAndOthersDoNot() {
    Fixture game =
        Fixture.of(
            """
            import java.util.function.*; import static java.util.stream.Collectors.*;
            @GameState public class World {
              static class Index extends HashMap<String, String> {
                private static final long serialVersionUID = 1;
                Index() { super(new HashMap<>(Map.of("a", "b"))); }
              }
              HashMap<String, Long> scores = new HashMap<>();
              static String run() {
                List<Integer> keys = List.of(17, 2, 9);
                Supplier<Set<Integer>> reference = HashSet::new;
                Supplier<Object> inner = new Supplier<>() { public Object get() { return new HashSet<>(keys); } };
                List<Object> made = List.of(new World().scores, new HashMap<>(4), new HashMap<>(4, 1f),
                    new HashMap<>(Map.of()), new HashSet<>(keys.isEmpty() ? 1 : 2), reference.get(), inner.get(),
                    keys.stream().collect(toSet()), keys.stream().collect(toMap(key -> key, key -> 0)),
                    keys.stream().collect(toMap(key -> key, key -> 0, Integer::sum)),
                    keys.stream().collect(groupingBy(key -> key)),
                    keys.stream().collect(groupingBy(key -> key, counting())));
                String twice;
                try {
                  twice = keys.stream().collect(toMap(key -> 1, key -> key)).toString();
                } catch (IllegalStateException e) {
                  twice = e.getMessage();
                }
                return List.of(made.stream().allMatch(each -> each.getClass().getName().contains("Linked")),
                    made.subList(6, 9), new Index(), Menu.items().getClass().getSimpleName(), twice).toString();
              }
            }""",
            "class Menu { static Object items() { return new HashMap<String, String>(); } }");

    assertThat(game.woven().run("World"))
        .isEqualTo(
            "[true, [[17, 2, 9], [17, 2, 9], {17=0, 2=0, 9=0}], {a=b}, HashMap,"
                + " Duplicate key 1 (attempted merging values 17 and 2)]");
  }

  @Test
  void aHashMapThatGrowsEveryTickIsAsInAPlainRunInEveryMode() {
    Fixture game =
        Fixture.of(
            """
            @GameState public class World {
              final Map<String, Long> seen = new HashMap<>();
              long order;
              void tick() {
                seen.put("key" + seen.size(), order);
                for (String key : seen.keySet()) order = order * 31 + key.hashCode();
              }
              static String run() {
                List<Mode> wrong = new ArrayList<>();
                for (Mode mode : Mode.values()) {
                  World world = new World();
                  GameLoop<World> loop =
                      GameLoop.builder(new WorldOps(), world, (w, tick) -> w.tick()).tickRate(20).mode(mode).build();
                  while (world.seen.size() < 100) {
                    loop.update(1 / 144.0);
                    loop.render(w -> {});
                  }
                  World plain = new World();
                  while (plain.seen.size() < 100) plain.tick();
                  if (plain.order != world.order || !plain.seen.toString().equals(world.seen.toString())) wrong.add(mode);
                }
                return wrong.toString();
              }
            }""");

    assertThat(game.woven().run("World")).isEqualTo("[]");
  }

  @Test
  void linesAndSerialVersionsStay() throws Exception {
    String source =
        """
        @SuppressWarnings("serial") @GameState public class World implements java.io.Serializable {
          final Set<String> names = new HashSet<>();
          private int level;
          static String run() {
            return new Throwable().getStackTrace()[0].toString();
          }
        }""";
    Fixture woven = Fixture.of(source).woven();

    assertThat(woven.run("World")).isEqualTo("World.run(World.java:5)");
    assertThat(ObjectStreamClass.lookup(woven.load().loadClass("World")).getSerialVersionUID())
        .isEqualTo(
            ObjectStreamClass.lookup(Fixture.of(source).load().loadClass("World"))
                .getSerialVersionUID());
  }
}
