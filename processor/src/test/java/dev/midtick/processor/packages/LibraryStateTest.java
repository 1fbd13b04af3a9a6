package dev.midtick.processor.packages;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The ways in which libraries keep state. Each library has an {@code Engine} that tells its own.
 */
class LibraryStateTest {
  /** Plays as a plain run, in a predicting mode with a rewind, and as a replay of drawn frames. */
  private static final String GAME =
      """
      package game;
      %s
      public class World {
        final lib.Engine engine = new lib.Engine();

        static GameLoop<World> loop(Mode mode) {
          return GameLoop.builder(new WorldOps(), new World(), (world, tick) -> world.engine.tick())
              .tickRate(20).mode(mode).history(60).build();
        }

        static void play(GameLoop<World> loop) {
          while (loop.tickCount() < 60) {
            loop.update(1 / 70.0);
            loop.render(world -> world.engine.toString());
          }
        }

        static String run() throws Exception {
          World plain = new World();
          for (int i = 0; i < 60; i++) plain.engine.tick();
          String expected = plain.engine.toString();
          try {
            GameLoop<World> loop = loop(Mode.LOOK_AHEAD);
            play(loop);
            loop.rewind(60);
            play(loop);
            String actual = loop.state().engine.toString();
            if (!actual.equals(expected)) return actual + " is not " + expected;
          } catch (IllegalStateException refusal) {
            return refusal.getMessage();
          }
          java.nio.file.Path file = java.nio.file.Path.of("%s");
          GameLoop<World> recorded = loop(Mode.INTERPOLATE);
          Recording recording = recorded.record(file, "");
          play(recorded);
          recording.close();
          return loop(Mode.FIXED).verify(Replay.read(file)).isEmpty() ? "equal: " + expected : "no replay";
        }
      }
      """;

  private static final String INCLUDE = "@GameState(includePackages = \"lib\")";

  @TempDir Path folder;

  private Fixture game(String annotations, String engine, String... others) throws IOException {
    String[] library = Arrays.copyOf(others, others.length + 1);
    library[others.length] = "package lib; public class Engine {" + engine + "}";
    String replay = folder.resolve("game.replay").toString().replace('\\', '/');
    return Fixture.of(GAME.formatted(annotations, replay)).withLibrary(folder, Fixture.of(library));
  }

  private String outcome(String engine, String... others) throws IOException {
    return game(INCLUDE, engine, others).run("game.World");
  }

  @Test
  void hiddenClassesInPackagesThatNoFieldNamesAreSaved() throws IOException {
    assertThat(
            outcome(
                """
                private final Object[] bag = {lib.deep.er.Parts.make(), new Inner(), new Object() {
                  transient int n; @Override public String toString() { return "" + n; }
                  @Override public boolean equals(Object o) { return n++ < 0; }
                  @Override public int hashCode() { return 0; } }};
                private class Inner implements Runnable { transient long n; public void run() { n++; } }
                public void tick() { ((Runnable) bag[0]).run(); ((Inner) bag[1]).run(); bag[2].equals(1); }
                public String toString() { return bag[0] + " " + ((Inner) bag[1]).n + " " + bag[2]; }
                """,
                """
                package lib.deep.er; public class Parts {
                  public static Object make() { return new Part(); }
                  private static class Part implements Runnable {
                    private final com.badlogic.gdx.math.Vector2 at = new com.badlogic.gdx.math.Vector2();
                    public void run() { at.x++; }
                    public String toString() { return "" + at.x; } } }
                """))
        .isEqualTo("equal: 60.0 60 60");
  }

  @Test
  void reflectionLoggersLocksAndThreadsAreShared() throws IOException {
    assertThat(
            outcome(
                """
                final Object[] members = {String.class.getMethods()[0], Integer.class.getFields()[0],
                    String.class.getConstructors()[0], Runnable.class.getAnnotations()[0],
                    java.lang.invoke.MethodHandles.zero(int.class), new RuntimeException()};
                final ClassLoader loader = Engine.class.getClassLoader();
                final java.util.logging.Logger log = java.util.logging.Logger.getLogger("lib");
                final java.util.concurrent.locks.Lock lock = new java.util.concurrent.locks.ReentrantLock();
                final java.util.concurrent.Executor pool = java.util.concurrent.ForkJoinPool.commonPool();
                static final Object JOINING = java.util.stream.Collectors.joining();
                final ClassValue<String> names = new ClassValue<>() {
                  protected String computeValue(Class<?> type) { return type.getName(); } };
                @SuppressWarnings("serial")
                static class Segment extends java.util.concurrent.locks.ReentrantLock { int n; }
                final Segment segment = new Segment();
                static sun.misc.Unsafe unsafe;
                final Object queue = new java.lang.ref.ReferenceQueue<String>(), walker = StackWalker.getInstance();
                Thread owner = Thread.currentThread();
                java.net.Socket neverUsed;
                public void tick() { lock.lock(); segment.n++; lock.unlock(); }
                public String toString() { return "" + segment.n; }
                """))
        .isEqualTo("equal: 60");
  }

  @Test
  void staticCountersPoolsAndThreadLocalsAreSaved() throws IOException {
    assertThat(
            outcome(
                """
                private static final Deque<int[]> FREE = new ArrayDeque<>();
                private static final ThreadLocal<int[]> CALLS = ThreadLocal.withInitial(() -> new int[1]);
                private static long ticksOfAllEngines;
                final Deque<int[]> live = new ArrayDeque<>();
                { lib.ids.Ids.next = 0; FREE.clear(); CALLS.remove(); }
                public void tick() {
                  int[] thing = FREE.isEmpty() ? new int[1] : FREE.pop();
                  thing[0] = lib.ids.Ids.next++ + CALLS.get()[0]++;
                  live.add(thing);
                  if (live.size() > 2) FREE.push(live.remove());
                  ticksOfAllEngines++;
                }
                public String toString() { return live.stream().map(t -> t[0]).toList().toString(); }
                """,
                "package lib.ids; public class Ids { public static int next; }"))
        .isEqualTo("equal: [116, 118]");
  }

  @Test
  void fieldsOfEnumConstantsAreSaved() throws IOException {
    assertThat(
            outcome(
                """
                private enum Phase { EVEN, ODD; private int runs; final String label = name(); }
                enum Mail { INSTANCE; private final List<Integer> queue = new ArrayList<>(); }
                int n;
                { Phase.EVEN.runs = Phase.ODD.runs = 0; Mail.INSTANCE.queue.clear(); }
                public void tick() { Mail.INSTANCE.queue.add(Phase.values()[n++ % 2].runs++); }
                public String toString() { return Phase.ODD.runs + " " + Mail.INSTANCE.queue.size(); }
                """))
        .isEqualTo("equal: 30 60");
  }

  @Test
  void registryOfTypesIsNotRolledBack() throws IOException {
    assertThat(
            outcome(
                """
                static class Late { static final Kind KIND = Kind.of(Late.class); }
                int n;
                public void tick() { n++; }
                public String toString() { return "" + (n > 5 && Late.KIND == Kind.of(Late.class)); }
                """,
                """
                package lib; final class Kind {
                  private static final Map<Class<?>, Kind> ALL = new LinkedHashMap<>();
                  private static int next;
                  final int index = next++;
                  static Kind of(Class<?> type) { return ALL.computeIfAbsent(type, t -> new Kind()); }
                  static { of(String.class); } }
                """))
        .isEqualTo("equal: true");
  }

  @Test
  void collectionsOfTheLibrarysOwnAreSaved() throws IOException {
    assertThat(
            outcome(
                """
                static class Ring extends AbstractList<Integer> {
                  private transient int[] cells = new int[3]; private transient int next;
                  public Integer get(int i) { return cells[i]; }
                  public int size() { return 3; } }
                final List<Integer> ring = new Ring();
                final List<Integer> view = new AbstractList<>() {
                  public Integer get(int i) { return ring.get(i); }
                  public int size() { return 3; } };
                public void tick() { Ring r = (Ring) ring; r.cells[r.next % 3] = r.next++; }
                public String toString() { return view.toString(); }
                """))
        .isEqualTo("equal: [57, 58, 59]");
  }

  @Test
  void tablesGrowIfNoCodeCanSeeTheirOrder() throws IOException {
    assertThat(
            outcome(
                """
                static class Key {}
                private final Map<String, Integer> byName = new HashMap<>();
                public final Map<Key, Integer> byIdentity = new HashMap<>();
                public final Map<Object, Integer> identities = new IdentityHashMap<>();
                public void tick() {
                  byName.put("n" + byName.size(), 1);
                  byIdentity.put(new Key(), 1);
                  identities.put(new Key(), 1);
                }
                public String toString() { return byName.size() + " " + byIdentity.size(); }
                """))
        .isEqualTo("equal: 60 60");
  }

  @Test
  void tableThatIsWalkedIsRefusedOnceItGrowsUnlessARuleAllowsIt() throws IOException {
    String engine =
        """
        private final Map<String, Integer> byName = new HashMap<>();
        public void tick() { byName.put("n" + byName.size(), 1); }
        public String toString() { return "" + new ArrayList<>(byName.values()).size(); }
        """;
    String rule = "@dev.midtick.adapter.LibraryRules(type = \"lib.Engine\", anyOrder = \"byName\")";

    String refusal = outcome(engine);

    assertThat(refusal).startsWith("Midtick cannot restore World.engine.byName");
    assertThat(refusal).contains("@LibraryRules(type = \"lib.Engine\", anyOrder = \"byName\")");
    assertThat(game(INCLUDE + rule, engine).run("game.World")).isEqualTo("equal: 60");
  }

  @Test
  void unknownObjectIsRefusedWithFixesThatNeedNoEditOfTheLibrary() throws IOException {
    String engine =
        """
        private final other.Noise noise = new other.Noise();
        public void tick() { noise.n++; }
        public String toString() { return "" + noise.n; }
        """;
    String noise = "package other; public class Noise { public int n; }";

    String refusal = outcome(engine, noise);

    assertThat(refusal)
        .startsWith("Midtick cannot save other.Noise, reached by World.engine.noise");
    assertThat(refusal).contains("add \"other\" to @GameState(includePackages = ...) on World");
    assertThat(refusal).contains("@LibraryRules(type = \"lib.Engine\", share = \"noise\")");
    assertThat(
            game("@GameState(includePackages = {\"lib\", \"other\"})", engine, noise)
                .run("game.World"))
        .isEqualTo("equal: 60");
  }

  @Test
  void staticObjectOfAnotherLibrarysAnonymousClassIsRefusedWithARuleThatWorks() throws IOException {
    String engine =
        """
        static final Object JOINER = other.Joiners.make();
        public void tick() {}
        public String toString() { return "idle"; }
        """;
    String joiners =
        """
        package other; public class Joiners {
          public static Object make() { return new Object() { int n; }; } }
        """;
    String rule = "LibraryRules(type = \"lib.Engine\", ignore = \"JOINER\")";

    String refusal = outcome(engine, joiners);

    assertThat(refusal).contains("add \"other\" to @GameState(includePackages = ...) on World");
    assertThat(refusal).contains(rule);
    assertThat(game(INCLUDE + "@dev.midtick.adapter." + rule, engine, joiners).run("game.World"))
        .isEqualTo("equal: idle");
  }

  @Test
  void subclassOfAJdkCollectionIsRefusedWithTheCause() throws IOException {
    String refusal =
        outcome(
            """
            @SuppressWarnings("serial") static class Log extends ArrayList<String> { int lines; }
            final Log log = new Log();
            public void tick() { log.add("tick"); }
            """);

    assertThat(refusal).contains("World.engine.log");
    assertThat(refusal).contains("java.util.ArrayList");
    assertThat(refusal).contains("adapter");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"native void push();", "void grow() { address = Memory.allocateMemory(8); }"})
  void objectInNativeMemoryIsRefused(String method) throws IOException {
    String refusal =
        outcome(
            "final Stack ids = new Stack(); public void tick() {}",
            "package lib; class Stack { long address; " + method + " }",
            "package lib; class Memory { static long allocateMemory(int size) { return 0; } }");

    assertThat(refusal).startsWith("Midtick cannot save lib.Stack, reached by World.engine.ids");
    assertThat(refusal).contains("native memory");
    assertThat(refusal).contains("@LibraryRules(type = \"lib.Engine\", share = \"ids\")");
  }

  @Test
  void ruleHoldsInAJarThatNoFieldLeadsTo(@TempDir Path otherJar) throws IOException {
    String engine =
        """
        final Object core = create();
        static Object create() {
          try {
            return Class.forName("lib.impl.Core").getConstructor().newInstance();
          } catch (ReflectiveOperationException e) { throw new LinkageError("Core", e); } }
        public void tick() { ((Runnable) core).run(); }
        public String toString() { return core.toString(); }
        """;
    Fixture core =
        Fixture.of(
            """
            package lib.impl; public class Core implements Runnable {
              final Scanner console = new Scanner("");
              int n;
              public void run() { n++; }
              public String toString() { return "" + n; } }
            """);
    String rule =
        "@dev.midtick.adapter.LibraryRules(type = \"lib.impl.Core\", share = \"console\")";

    assertThat(game(INCLUDE + rule, engine).withLibrary(otherJar, core).run("game.World"))
        .isEqualTo("equal: 60");
  }

  @Test
  void optionalClassThatNamesAMissingOneDoesNoHarm() throws IOException {
    Fixture game =
        game(
            INCLUDE,
            "Object any; int n; public void tick() { n++; } public String toString() { return \"\" + n; }",
            "package gone; public class Gone {}",
            "package lib; class Below extends gone.Gone { static int count; }",
            "package lib; class Holder { gone.Gone gone; Below below; static gone.Gone one; }");
    Files.delete(folder.resolve("gone/Gone.class"));

    assertThat(game.run("game.World")).isEqualTo("equal: 60");
  }

  @Test
  void arrayThatAnIncludedClassIteratesIsSaved() throws IOException {
    String engine =
        """
        private final com.badlogic.gdx.utils.Array<Integer> items = new com.badlogic.gdx.utils.Array<>();
        private com.badlogic.gdx.utils.Array.ArrayIterable<Integer> iterable;
        public void tick() { items.add(items.size); }
        public String toString() {
          if (iterable == null) iterable = new com.badlogic.gdx.utils.Array.ArrayIterable<>(items);
          int sum = 0;
          for (int item : iterable) sum += item;
          return "" + sum;
        }
        """;

    assertThat(game("@GameState(include = lib.Engine.class)", engine).run("game.World"))
        .isEqualTo("equal: 1770");
  }
}
