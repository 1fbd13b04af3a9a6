package dev.midtick.processor.warnings;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredObjectWarningsTest {
  private static final String CLOSURES =
      """
      @GameState class World {
        final List<Job> jobs = new ArrayList<>();
        final List<Enemy> enemies = new ArrayList<>();
        final Map<String, Job> named = new TreeMap<>();
        Optional<Job> maybe = Optional.empty();
        Job[] slots = {};
        Job job;
        Runnable run;
        IntSupplier number;

        void after(Job later) { jobs.add(later); }
        static void addTo(List<Job> list, Job job) { list.add(job); }
        static void addCounter(List<Job> list) { int[] n = {0}; addTo(list, () -> n[0]++); } // UnsavedClosure
        static Job respawn(Enemy dead) { return () -> dead.left++; } // UnsavedClosure
        static Job twice(Job inner) { return () -> inner.run() + inner.run(); }
        static Job countdown(Enemy dead) { return () -> dead.left--; } // UnsavedClosure

        void tick() {
          Enemy dead = enemies.remove(0);
          int[] calls = {0};
          List<Integer> seen = new ArrayList<>();
          job = () -> dead.left--; // UnsavedClosure
          jobs.add(() -> ++calls[0]); // UnsavedClosure
          named.put("a", dead::hit); // UnsavedClosure
          run = seen::clear; // UnsavedClosure
          maybe = Optional.of(() -> dead.hit()); // UnsavedClosure
          slots = new Job[] {() -> dead.left--}; // UnsavedClosure
          after(twice(() -> dead.left--)); // UnsavedClosure
          after(countdown(dead));
          addCounter(jobs);
          addTo(jobs, () -> calls[0]--); // UnsavedClosure
          addTo(new ArrayList<>(), () -> calls[0]--);
          Collections.addAll(jobs, () -> 0, () -> dead.left++); // UnsavedClosure
          jobs.addAll(enemies.stream().map(World::respawn).toList());
          dead.timer = new Timer(() -> calls[0]++); // UnsavedClosure
          run = new Runnable() { int runs; public void run() { runs++; } }; // UnsavedClosure
          job = new Job() { public int run() { return dead.left; } }; // UnsavedClosure
          enemies.add(new Enemy() {}); // UnsavedClosure
          class Local implements IntSupplier { int n; public int getAsInt() { return n++; } }
          number = new Local(); // UnsavedClosure
        }
      }
      interface Job { int run(); }
      class Timer { final Job job; Timer(Job job) { this.job = job; } }
      class Enemy { int left; Timer timer; int hit() { return left--; } }
      class Setup {
        static void wire(World world, Enemy spare) {
          world.after(
              () -> spare.left++); // UnsavedClosure
        }
      }
      """;

  private static final String TABLES =
      """
      @GameState class World {
        final Map<String, Long> scores = new HashMap<>(); // HashOrder
        Set<Integer> seen;
        final Map<Integer, Set<Integer>> groups = new TreeMap<>();
        final Map<Side, Integer> summed = new HashMap<>(); // HashOrder
        final Map<Side, Integer> few = new HashMap<>();
        final Map<String, Enemy> byName = new HashMap<>();
        final Map<String, Long> linked = new LinkedHashMap<>();
        transient Map<String, Long> memo = new HashMap<>();
        int n;

        World() {
          seen = new HashSet<>(); // HashOrder
          byName.put("a", new Enemy());
        }

        void tick() {
          scores.put("k" + n, 1L);
          note(seen);
          groups.computeIfAbsent(n, key -> new HashSet<>()).add(n); // HashOrder
          for (int each : summed.values()) n = n * 2 + each;
          few.merge(Side.LEFT, 1, Integer::sum);
          byName.get("a").hits.add(n);
          linked.put("k" + n, 1L);
          memo.put("k" + n, 1L);
          Set<Integer> local = new HashSet<>();
          local.add(n);
        }

        private void note(Set<Integer> into) { into.add(n); }
      }
      enum Side { LEFT, RIGHT }
      class Enemy { final List<Integer> hits = new ArrayList<>(); }
      """;

  @TempDir Path folder;

  @Test
  void warnsOfAClosureThatHoldsStateHoweverItIsStored() throws Exception {
    Marked.check(folder, CLOSURES);
  }

  @Test
  void warnsOfATableThatGrowsOrIsIteratedInIdentityOrder() throws Exception {
    Marked.check(folder, TABLES);
  }

  @Test
  void aTableThatNeverChangesIsRightInAGameWithoutSaveFiles() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          final Map<String, Integer> prices = new HashMap<>();
          int n;
          void tick() { for (int price : prices.values()) n = n * 2 + price; }
        }
        """);
  }

  @Test
  void warnsOfATableThatNeverChangesHoweverTicksGoThroughIt() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          final Map<String, Integer> looped = new HashMap<>(); // HashOrder
          final Set<String> copied = new HashSet<>(); // HashOrder
          final Map<String, Integer> poured = new HashMap<>(); // HashOrder
          final Set<String> joined = new HashSet<>(); // HashOrder
          final Set<String> printed = new HashSet<>(); // HashOrder
          final Set<String> best = new HashSet<>(); // HashOrder
          final Map<String, Integer> replaced = new HashMap<>(); // HashOrder
          final Set<String> streamed = new HashSet<>(); // HashOrder
          final Set<String> passed = new HashSet<>(); // HashOrder
          final Set<String> returned = new HashSet<>(); // HashOrder
          final Set<String> wrapped = Collections.unmodifiableSet(new HashSet<>()); // HashOrder
          final Iterable<String> vague = new HashSet<>(); // HashOrder
          final Set<String> collected = java.util.stream.Stream.of("a").collect(java.util.stream.Collectors.toSet()); // HashOrder
          final List<Set<String>> nested = List.of(new HashSet<>()); // HashOrder
          final Map<String, Set<String>> inner = Map.of("a", new HashSet<>()); // HashOrder
          final Bag bag = new Bag(new HashSet<>()); // HashOrder
          @GameState static final Set<String> SAVED = new HashSet<>(); // HashOrder
          final Set<String> asked = new HashSet<>();
          final Map<String, List<String>> lists = new HashMap<>();
          final List<Set<String>> outer = List.of(new HashSet<>());
          final List<String> log = new ArrayList<>();
          int n;

          void tick() {
            for (var entry : looped.entrySet()) n = n * 2 + entry.getValue();
            log.add(new ArrayList<>(copied).get(0));
            log.addAll(poured.keySet());
            log.add(String.join(",", joined));
            log.add("has " + printed);
            log.add(Collections.max(best, Comparator.comparing(String::length)));
            replaced.replaceAll((key, old) -> n++);
            streamed.stream().findFirst().ifPresent(log::add);
            first(passed);
            first(returned());
            first(wrapped);
            first(vague);
            first(collected);
            for (Set<String> each : nested) first(each);
            first(inner.get("a"));
            first(bag.items);
            first(SAVED);
            log.removeAll(asked);
            n += asked.contains("a") ? asked.size() : 0;
            first(lists.get("a"));
            for (Set<String> each : outer) n += each.size();
          }

          static Object saves() { return SaveFormat.builder(new WorldOps()).build(); }
          private Set<String> returned() { return returned; }
          private void first(Iterable<String> all) { log.add(all.iterator().next()); }
        }
        class Bag { final Set<String> items; Bag(Set<String> items) { this.items = items; } }
        """);
  }

  @Test
  void weavingLeavesNothingToWarnOf() throws Exception {
    Marked.check(folder, CLOSURES.replace("// UnsavedClosure", ""), "-Amidtick.weave");
    Marked.check(folder, TABLES.replace("// HashOrder", ""), "-Amidtick.weave");
  }

  @Test
  void passesOverClosuresThatStayRight() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          final Door door = new Door();
          final List<Door> doors = new ArrayList<>();
          final List<Runnable> jobs = new ArrayList<>();
          final TreeSet<Door> sorted = new TreeSet<>(new Comparator<Door>() {
            public int compare(Door a, Door b) { return a.width - b.width; }
          });
          Runnable onPress = () -> door.open = true;
          @Shared Runnable shared;
          transient Runnable passing;
          IntSupplier number;
          List<Integer> widths = new ArrayList<>();
          Listener listener;

          void tick(int bonus, String name) {
            int[] count = {0};
            Door fixed = door;
            Door any = doors.get(0);
            jobs.add(() -> {});
            jobs.add(() -> fixed.open = false);
            jobs.add(new Runnable() { public void run() {} });
            number = () -> bonus + name.length() + any.width;
            shared = () -> count[0]++;
            passing = () -> count[0]++;
            doors.forEach(each -> count[0]++);
            doors.removeIf(each -> count[0]++ > 3);
            widths = doors.stream().map(each -> count[0]++).toList();
            widths = java.util.stream.Stream.generate(() -> count[0]++).limit(3).toList();
            listener = new Listener() { int heard; public void hear() { heard++; } };
          }
        }
        @Shared interface Listener { void hear(); }
        class Door { boolean open; int width; Runnable shut = () -> open = false; }
        """);
  }

  @Test
  void aListenerMayChangeItsObjectOnlyIfThatNeverLeavesTheState() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          final List<Runnable> bus = new ArrayList<>();
          final Score score = new Score();
          final List<Enemy> enemies = new ArrayList<>(List.of(new Enemy()));
          final Timer first = new Timer();
          Combo combo = new Combo();
          void tick() { combo = null; new Timer(); }
        }
        class Score { int n; final Medals medals = new Medals(); void wire(World world) { world.bus.add(() -> n++); } }
        class Medals { int n; void wire(World world) { world.bus.add(() -> n++); } }
        class Enemy { final Health health = new Health(); }
        class Health { int n; void wire(World world) { world.bus.add(() -> n++); } } // UnsavedClosure
        class Timer { int n; void wire(World world) { world.bus.add(() -> n++); } } // UnsavedClosure
        class Combo { int n; void wire(World world) { world.bus.add(() -> n++); } } // UnsavedClosure
        """);
  }

  @Test
  void warnsOfACapturedIteratorThatWouldBeShared() throws Exception {
    String output =
        Marked.check(
            folder,
            """
            @GameState class World {
              Supplier<Integer> wave;
              IntSupplier id;
              World(Iterator<Integer> waves, PrimitiveIterator.OfInt ids) {
                wave = () -> waves.next(); // UnsavedClosure
                id = ids::nextInt; // UnsavedClosure
              }
            }
            """);
    assertThat(output).contains("an index");
  }

  @Test
  void doesNotSuggestWeavingForWhatThatLeavesAsItIs() throws Exception {
    String source =
        """
        import java.util.concurrent.*; @GameState class World {
          final Map<Integer, Integer> a = new ConcurrentHashMap<>(); // HashOrder
          final Map<Integer, Integer> b = new Hashtable<>(); // HashOrder
          final Map<Integer, Integer> c = new IdentityHashMap<>(); // HashOrder
          final Set<Integer> d = ConcurrentHashMap.newKeySet(); // HashOrder
          final ConcurrentHashMap<Integer, Integer> e = new ConcurrentHashMap<>(); // HashOrder
          final Map<Integer, Integer> onlyRead = new ConcurrentHashMap<>();
          @SuppressWarnings("serial") List<Integer> braces = new ArrayList<>() {{ add(1); }}; // UnsavedClosure
          void tick(int n) { a.put(n, n); b.put(n, n); c.put(n, n); d.add(n); e.put(n, onlyRead.get(n)); }
        }
        """;
    assertThat(Marked.check(folder, source)).doesNotContain("weave");
    Marked.check(folder, source, "-Amidtick.weave");
  }

  @Test
  void warnsOfAnyCapturedStateIfTheGameMakesCopies() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          boolean open;
          Runnable onPress = () -> open = true; // UnsavedClosure
          final Runnable ownInEachCopy = () -> open = true;
          Runnable plain = () -> {};
          World twin() { return new WorldOps().copy(this); }
        }
        """);
  }

  @Test
  void anAnonymousFactoryIsSavedUnlessItHasStateOfItsOwn() throws Exception {
    Marked.check(
        folder,
        """
        import com.badlogic.gdx.utils.*; @GameState class World {
          final Pool<Vector2> plain = new Pool<>() { protected Vector2 newObject() { return new Vector2(); } };
          final FlushablePool<Vector2> flushed = new FlushablePool<>() { protected Vector2 newObject() { return new Vector2(); } };
          final Pool<Vector2> counting = new Pool<>() { int n; protected Vector2 newObject() { return new Vector2(n++, 0); } }; // UnsavedClosure
          final Pool<Vector2> capturing;
          final Gun gun = new Gun();
          World(int[] n) { capturing = new Pool<>() { protected Vector2 newObject() { return new Vector2(n[0]++, 0); } }; } // UnsavedClosure
        }
        class Gun {
          int made;
          final Pool<Vector2> shots = new Pool<>() { protected Vector2 newObject() { return new Vector2(made++, 0); } };
        }
        """);
  }

  @Test
  void aFieldOfTypeObjectMakesStateOnlyOfWhatIsPutThere() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          Object userData = new Bomb(new int[1]);
        }
        class Bomb {
          Runnable fuse;
          Bomb(int[] left) { fuse = () -> left[0]--; } // UnsavedClosure
        }
        class Screen {
          static int clicks;
          Runnable onClick;
          void show(int[] shown) { onClick = () -> shown[0] = clicks++; }
        }
        """);
  }

  @Test
  void aLibrarySuperclassKeepsWhatIsAddedUnlessThatIsShared() throws Exception {
    Marked.check(
        folder,
        """
        import com.badlogic.gdx.scenes.scene2d.*;
        import com.badlogic.gdx.scenes.scene2d.actions.Actions;
        import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
        @GameState(share = java.awt.Canvas.class) class World {
          final Hero hero = new Hero();
          final Board board = new Board();
        }
        class Hero extends Actor {
          int clicks;
          Hero() {
            int[] laps = {0};
            addAction(Actions.forever(Actions.run(() -> laps[0]++))); // UnsavedClosure
            addListener(new ClickListener() {
              @Override public void clicked(InputEvent event, float x, float y) { clicks++; }
            });
          }
        }
        @SuppressWarnings("serial") class Board extends java.awt.Canvas {
          int keys;
          Board() {
            addKeyListener(new java.awt.event.KeyAdapter() {
              @Override public void keyTyped(java.awt.event.KeyEvent event) { keys++; }
            });
          }
        }
        """);
  }

  @Test
  void warnsOfWhatWeavingDoesNotMend() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          Runnable job;
          Map<String, Long> scores;
          void tick() {
            Fuse fuse = new Fuse();
            job = () -> fuse.left--; // UnsavedClosure
            job = new Runnable() { public void run() { fuse.left--; } }; // UnsavedClosure
            job = () -> { if (Tick.effectsAllowed()) fuse.left--; };
            scores.put("k" + scores.size(), 1L);
          }
        }
        class Fuse { int left; }
        class Setup {
          static void fill(World world) { world.scores = new HashMap<>(); } // HashOrder
        }
        """,
        "-Amidtick.weave");
  }
}
