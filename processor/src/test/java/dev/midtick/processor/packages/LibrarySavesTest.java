package dev.midtick.processor.packages;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.Fixture;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Registries and services of other forms than Ashley's. Each run has static fields of its own. */
class LibrarySavesTest {
  private static final String[] LIBRARY = {
    "package other; class Old {}",
    """
    package lib; public final class Ids {
      private static final Map<Class<?>, Integer> IDS = new WeakHashMap<>();
      public static int of(Class<?> type) { return IDS.computeIfAbsent(type, t -> IDS.size()); }
    }
    """,
    """
    package lib; public final class Tag {
      private static final Map<String, Tag> BY_NAME = new HashMap<>();
      private static final java.util.concurrent.atomic.AtomicInteger NEXT = new java.util.concurrent.atomic.AtomicInteger();
      public final int id = NEXT.getAndIncrement();
      public final List<String> notes = new ArrayList<>();
      public final Tag parent;
      private Tag(Tag parent) { this.parent = parent; }
      public static Tag of(String name) {
        Tag parent = name.length() > 1 ? of(name.substring(1)) : null;
        return BY_NAME.computeIfAbsent(name, n -> new Tag(parent));
      }
      public static void alias(String name, Tag tag) { BY_NAME.put(name, tag); }
    }
    """,
    """
    package lib; public final class Kinds {
      private static final Map<Class<?>, Integer> NUMBERS = new HashMap<>();
      private static int next;
      public static int of(Class<?> type) { return NUMBERS.computeIfAbsent(type, t -> next++); }
    }
    """,
    """
    package lib; public final class Symbol {
      private static final Map<String, Symbol> ALL = new HashMap<>();
      private final String name;
      private Symbol(String name) { this.name = name; }
      public static Symbol of(String name) { return ALL.computeIfAbsent(name, Symbol::new); }
    }
    """,
    """
    package lib; public final class Layers {
      private static final Map<Class<?>, Integer> NUMBERS = new HashMap<>();
      private static final List<Class<?>> ORDER = new ArrayList<>();
      public static int of(Class<?> type) {
        return NUMBERS.computeIfAbsent(type, t -> { ORDER.add(t); return ORDER.size(); });
      }
    }
    """,
    """
    package lib; public final class Counted {
      private static final Map<Class<?>, String> NAMES = new HashMap<>();
      private static int next;
      public static String of(Class<?> type) { return NAMES.computeIfAbsent(type, t -> "t" + next++); }
    }
    """,
    """
    package lib; import java.util.concurrent.locks.*; public final class Slots {
      private static final Object EMPTY = new Object();
      private final Object[] slots = {EMPTY, EMPTY};
      private final List<String> names = new ArrayList<>();
      public final List<String> shown = Collections.unmodifiableList(names);
      public final ReentrantLock lock = new ReentrantLock(true);
      public final ReadWriteLock guard = new ReentrantReadWriteLock();
      public final java.util.logging.Logger log = java.util.logging.Logger.getLogger("lib.slots");
      private final java.lang.reflect.Constructor<?> maker;
      private final java.lang.reflect.Field field;
      private final java.lang.reflect.Method method;
      public Slots(Class<?> type) throws Exception {
        maker = type.getDeclaredConstructor();
        field = type.getDeclaredField("size");
        method = type.getDeclaredMethod("grow", int.class);
        java.lang.reflect.AccessibleObject.setAccessible(new java.lang.reflect.AccessibleObject[] {maker, field, method}, true);
      }
      public Object fill() throws Exception {
        int free = Arrays.asList(slots).indexOf(EMPTY);
        slots[free] = maker.newInstance();
        method.invoke(slots[free], 5);
        names.add("slot " + free);
        return field.get(slots[free]);
      }
    }
    """
  };

  private static final String GAME =
      """
      @GameState(includePackages = "lib", bypassConstructors = true) public class World {
        static class Ant { private int size; private Ant() {} private void grow(int by) { size += by; } void grow(long by) {} }
        static class Bee {}
        Object held;
        Ant ant;
        Bee bee;

        /** Runs the steps, each a word and its argument, and returns what they show. */
        public static String run(java.nio.file.Path file, String steps) throws Exception {
          SaveFormat<World> saves = SaveFormat.builder(new WorldOps()).build();
          GameLoop<World> loop = GameLoop.builder(new WorldOps(), new World(), (w, t) -> {}).build();
          List<Object> shown = new ArrayList<>();
          for (String step : steps.split(", ")) {
            String argument = step.substring(step.indexOf(' ') + 1);
            Class<?> type = argument.equals("ant") ? Ant.class : argument.equals("bee") ? Bee.class : Thread.class;
            World world = loop.state();
            switch (step.split(" ")[0]) {
              case "save" -> saves.save(loop, file, "");
              case "load" -> {
                Loaded<World> loaded = saves.read(file);
                loop.load(loaded);
                shown.addAll(loaded.changes());
              }
              case "id" -> shown.add(lib.Ids.of(type));
              case "kind" -> shown.add(lib.Kinds.of(argument.equals("old") ? Class.forName("other.Old") : type));
              case "layer" -> shown.add(lib.Layers.of(type));
              case "counted" -> shown.add(lib.Counted.of(type));
              case "tag" -> shown.add(lib.Tag.of(argument).id + "" + lib.Tag.of(argument).notes);
              case "alias" -> lib.Tag.alias("q", lib.Tag.of(argument));
              case "holdTag" -> world.held = lib.Tag.of(argument);
              case "note" -> ((lib.Tag) world.held).notes.add(argument);
              case "isTag" -> shown.add(world.held == lib.Tag.of(argument));
              case "hasParent" -> shown.add(((lib.Tag) world.held).parent == lib.Tag.of(argument));
              case "holdSymbol" -> world.held = lib.Symbol.of(argument);
              case "isSymbol" -> shown.add(world.held == lib.Symbol.of(argument));
              case "slots" -> world.held = new lib.Slots(Ant.class);
              default -> {
                lib.Slots slots = (lib.Slots) world.held;
                shown.addAll(List.of(slots.fill(), slots.shown.toString(), slots.lock.isFair(), slots.log.getName()));
                slots.guard.writeLock().lock();
                slots.guard.writeLock().unlock();
              }
            }
          }
          return shown.toString();
        }
      }
      """;

  @TempDir static Path classes;
  @TempDir Path directory;

  @BeforeAll
  static void compile() throws IOException {
    Fixture game = Fixture.of(GAME).withLibrary(classes, Fixture.of(LIBRARY));
    for (Map.Entry<String, byte[]> type : game.classFiles().entrySet()) {
      Path file = classes.resolve(type.getKey().replace('.', '/') + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, type.getValue());
    }
  }

  /** Returns what the steps show, or the message of what they throw. */
  private String run(String steps) throws Exception {
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      return (String)
          loader
              .loadClass("World")
              .getMethod("run", Path.class, String.class)
              .invoke(null, directory.resolve("save"), steps);
    } catch (InvocationTargetException e) {
      return e.getCause().toString();
    }
  }

  @Test
  void numbersKeepTheirMeaningOrTheLoadIsRefused() throws Exception {
    assertThat(run("id bee, id ant, save")).isEqualTo("[0, 1]");

    assertThat(run("load, id thread, id ant, id bee")).isEqualTo("[2, 1, 0]");
    assertThat(run("id bee, load, id ant")).isEqualTo("[0, 1]");
    assertThat(run("id bee, id ant, id thread, load, id thread")).isEqualTo("[0, 1, 2, 2]");
    assertThat(run("id ant, load")).containsMatch("IOException.* gave 1 to the class World.Ant");
    assertThat(run("id bee, id thread, load")).contains("gives it to the class java.lang.Thread");
  }

  @Test
  void classThatIsNoStateIsNeverLoadedForARegistry() throws Exception {
    assertThat(run("id thread, id ant, save")).isEqualTo("[0, 1]");

    assertThat(run("load")).contains("java.lang.Thread yet, which is no class of this state");
    assertThat(run("id thread, load, id ant")).isEqualTo("[0, 1]");
  }

  @Test
  void numberOfARemovedClassStaysUnused() throws Exception {
    assertThat(run("kind ant, kind old, save")).isEqualTo("[0, 1]");
    assertThat(run("load")).contains("Old yet, which is no class of this state");
    Files.delete(classes.resolve("other/Old.class"));

    assertThat(run("load, kind bee, load, kind ant")).isEqualTo("[2, 0]");
    assertThat(run("kind ant, kind bee, load")).contains("gave 1 to the class other.Old");
  }

  @Test
  void stateHoldsTheRegistrysOwnObjectsWithWhatTheyHeld() throws Exception {
    assertThat(run("tag x, holdTag ab, note first, alias ab, save")).isEqualTo("[0[]]");

    assertThat(run("load, isTag ab, isTag q, hasParent b, tag ab, tag new"))
        .isEqualTo("[true, true, true, 2[first], 5[]]");
    assertThat(run("tag x, holdTag ab, note other, load, isTag ab, tag ab"))
        .isEqualTo("[0[], true, 2[first]]");
  }

  @Test
  void registryWithoutNumbersMayHaveGrownInAnyOrder() throws Exception {
    assertThat(run("holdSymbol a, holdSymbol b@c, save")).isEqualTo("[]");

    assertThat(run("holdSymbol z, load, isSymbol b@c")).isEqualTo("[true]");
    assertThat(run("holdSymbol b@c, holdSymbol a, load, isSymbol b@c")).isEqualTo("[true]");
  }

  @Test
  void registryWithAnotherListMustHaveItsEntriesAlready() throws Exception {
    assertThat(run("layer ant, save")).isEqualTo("[1]");

    assertThat(run("load")).containsMatch("what adding it does to ORDER. Use all .* fixed order");
    assertThat(run("layer ant, load, layer bee")).isEqualTo("[1, 2]");
  }

  @Test
  void registryWhoseNumbersCannotBeSeenIsRefusedAtTheSave() throws Exception {
    assertThat(run("counted ant, save"))
        .containsMatch("cannot write Counted .* counts in .next.* \"lib.Counted\", ignore = ");
  }

  @Test
  void markersViewsLocksLoggersAndReflectionNeedNoNames() throws Exception {
    assertThat(run("slots, save")).isEqualTo("[]");
    assertThat(run("load, fill, save")).isEqualTo("[5, [slot 0], true, lib.slots]");
    assertThat(run("load, fill")).isEqualTo("[5, [slot 0, slot 1], true, lib.slots]");
  }
}
