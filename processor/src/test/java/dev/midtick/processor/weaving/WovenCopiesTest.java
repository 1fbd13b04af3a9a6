package dev.midtick.processor.weaving;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.Fixture;
import java.lang.reflect.InvocationTargetException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What {@code copy} does with woven classes. Each case is a root of its own in one compilation. */
class WovenCopiesTest {
  private static final String REGISTERING =
      """
      @GameState public class Registering {
        static Registering current;
        static int constructed;
        abstract static class Base { int serial = ++constructed; }
        static class Unit extends Base {
          Unit() { current.units.add(this); }
        }
        record Tag(List<Unit> units) { Tag { constructed++; } }
        final List<Unit> units = new ArrayList<>();
        Tag tag = new Tag(units);
        public static Object run() {
          Registering source = current = new Registering();
          new Unit();
          new Unit();
          Registering copy = new RegisteringOps().copy(source);
          return List.of(source.units.size(), constructed, copy.units.get(1).serial,
              copy.units.get(1) != source.units.get(1), copy.tag.units() == copy.units);
        }
      }""";

  private static final String FINALS =
      """
      @GameState public class Finals {
        static final class Spot { float x; Spot(float x) { this.x = x; } }
        static final class Kind { final int size; Kind(int size) { this.size = size; } }
        static final Kind SMALL = new Kind(1);
        static class Unit {
          private final Finals world;
          final float drag = 0.89f;
          final long id;
          final String name;
          final Spot spot;
          final int[] scores;
          final Kind kind = SMALL;
          Unit(Finals world, long id) {
            this.world = world;
            this.id = id;
            name = "unit " + id;
            spot = new Spot((float) id);
            scores = new int[(int) id];
          }
        }
        class Door { final int number; Door(int number) { this.number = number; } Finals world() { return Finals.this; } }
        final Unit hero = new Unit(this, 2);
        final List<Unit> units = new ArrayList<>();
        Door door;
        Finals(int unused) {}
        static String check(Finals source) throws Exception {
          Finals copy = new FinalsOps().copy(source);
          Unit unit = copy.units.get(0);
          return List.of(unit.world == copy, copy.hero.world == copy, unit.id, unit.name, unit.spot.x,
              unit.spot != source.units.get(0).spot, unit.scores.length, unit.kind == SMALL,
              Unit.class.getDeclaredField("drag").get(unit), copy.door == null || copy.door.world() == copy).toString();
        }
        public static Object run() throws Exception {
          Finals source = new Finals(0);
          source.units.add(new Unit(source, 7));
          String inBatches = check(source);
          source.door = source.new Door(3);
          return inBatches + check(source);
        }
      }""";

  private static final String CHAIN =
      """
      @GameState public class Chain {
        static final class Link { final Link next; int load; Link(Link next) { this.next = next; } }
        Link first;
        public static Object run() {
          Chain source = new Chain();
          for (int i = 0; i < 20_000; i++) source.first = new Link(source.first);
          int length = 0;
          for (Link link = new ChainOps().copy(source).first; link != null; link = link.next) length++;
          return length;
        }
      }""";

  private static final String SCRATCH =
      """
      @GameState public class Scratch {
        static int constructed;
        final transient List<String> visible = new ArrayList<>(List.of("none"));
        transient float[] buffer = new float[4];
        transient String cache;
        final ScratchOps ops = new ScratchOps();
        int size;
        Scratch() { this(1); }
        Scratch(int size) { this.size = size; constructed++; }
        public static Object run() {
          Scratch source = new Scratch(5);
          source.visible.add("all");
          source.cache = "stale";
          Scratch copy = source.ops.copy(source);
          return Arrays.asList(constructed, copy.size, copy.visible, copy.buffer.length, copy.cache, copy.ops != null);
        }
      }""";

  private static final String WIRED =
      """
      @GameState public class Wired {
        static class Unit {
          transient Wired world;
          int health;
          Unit(Wired world) { this.world = world; }
        }
        static class Tuned {
          final transient StringBuilder label = new StringBuilder();
          int turns;
          Tuned() { tune(); }
          private void tune() { label.append("tuned"); }
        }
        final Unit hero = new Unit(this);
        Tuned tuned = new Tuned();
        Unit visitor;
        public static Object run() {
          Wired source = new Wired();
          Wired copy = new WiredOps().copy(source);
          source.visitor = new Unit(source);
          try {
            return new WiredOps().copy(source);
          } catch (IllegalStateException e) {
            return (copy.hero.world == copy) + " " + copy.tuned.label + " " + e.getMessage();
          }
        }
      }""";

  private static final String VIEWING =
      """
      @GameState public class Viewing {
        private final List<String> names = new ArrayList<>();
        final List<String> view = Collections.unmodifiableList(names);
        public static Object run() {
          Viewing source = new Viewing();
          source.names.add("a");
          Viewing copy = new ViewingOps().copy(source);
          copy.names.add("b");
          return source.view + " " + copy.view;
        }
      }""";

  private static final String STAGED =
      """
      @GameState public class Staged extends com.badlogic.gdx.scenes.scene2d.Actor {
        static int constructed;
        final int lane;
        Staged(int lane) { this.lane = lane; constructed++; setX((float) lane); getColor().r = 0.5f; }
        public static Object run() {
          Staged source = new Staged(3);
          Staged copy = new StagedOps().copy(source);
          return List.of(constructed, copy.lane, copy.getX(), copy.getColor().r, copy.getColor() != source.getColor());
        }
      }""";

  private static final String TARGET =
      """
      @GameState public class Target {
        final int level;
        Target(int level) { this.level = level; }
        public static Object run() {
          Target target = new Target(2);
          try {
            new TargetOps().copyInto(new Target(1), target);
            return "overwritten";
          } catch (IllegalStateException e) {
            return target.level + " " + e.getMessage();
          }
        }
      }""";

  private static ClassLoader loader;

  @BeforeAll
  static void compile() {
    loader =
        Fixture.of(REGISTERING, FINALS, CHAIN, SCRATCH, WIRED, VIEWING, STAGED, TARGET)
            .withOptions("-Xlint:-classfile")
            .woven()
            .load();
  }

  private static String run(String root) throws ReflectiveOperationException {
    try {
      return loader.loadClass(root).getMethod("run").invoke(null).toString();
    } catch (InvocationTargetException e) {
      throw new AssertionError(e.getCause());
    }
  }

  @Test
  void noConstructorOrInitializerRunsSoTheSourceGainsNothing() throws Exception {
    assertThat(run("Registering")).isEqualTo("[2, 3, 3, true, true]");
  }

  @Test
  void finalFieldsConstantsAndCyclesNeedNoBypass() throws Exception {
    assertThat(run("Finals"))
        .isEqualTo("[true, true, 7, unit 7, 7.0, true, 7, true, 0.89, true]".repeat(2));
  }

  @Test
  void aLongChainOfFinalLinksIsCopied() throws Exception {
    assertThat(run("Chain")).isEqualTo("20000");
  }

  @Test
  void aTransientFieldGetsItsInitializerAndNothingElse() throws Exception {
    assertThat(run("Scratch")).isEqualTo("[1, 5, [none], 4, null, true]");
  }

  @Test
  void aConstructorThatWiresTransientFieldsStillRunsOrIsAskedFor() throws Exception {
    assertThat(run("Wired"))
        .startsWith(
            "true tuned Midtick cannot copy Wired.visitor: Wired$Unit has no no-arg constructor");
  }

  @Test
  void aViewThatOnlyAConstructorCanMakeShowsTheCopy() throws Exception {
    assertThat(run("Viewing")).isEqualTo("[a] [a, b]");
  }

  @Test
  void aLibrarySuperclassRunsItsOwnConstructorAlone() throws Exception {
    assertThat(run("Staged")).isEqualTo("[1, 3, 3.0, 0.5, true]");
  }

  @Test
  void copyIntoLeavesTheFinalFieldsOfItsTarget() throws Exception {
    assertThat(run("Target")).startsWith("2 Midtick cannot copy Target.level: it is final");
  }
}
