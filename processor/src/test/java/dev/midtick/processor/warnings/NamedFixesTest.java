package dev.midtick.processor.warnings;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.StateOps;
import dev.midtick.Tick;
import dev.midtick.processor.builds.Project;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A game that gets a warning really goes wrong, and with the fix that the warning names it equals a
 * plain run. In the sources, {@code <<a~b>>} is the mistake and its fix.
 */
class NamedFixesTest {
  private static final int TICKS = 40;
  private static final Pattern MISTAKE = Pattern.compile("<<([^~]*)~(.*?)>>");

  /** The processor looks classes up in each module, so this saves time. */
  private static final String FEW_MODULES = "--limit-modules=java.base";

  @TempDir Path folder;

  private static Arguments fix(String words, String options, String members, String step) {
    return arguments(words, options, members, step);
  }

  static Stream<Arguments> fixes() {
    return Stream.of(
        fix("mark the field @GameState", "", "<<~@GameState>> static int next;", "return next++;"),
        fix(
            "guard the write with Tick.effectsAllowed()",
            "",
            "static final List<String> LOG = new ArrayList<>(); { shown = () -> LOG; }",
            "<<~if (Tick.effectsAllowed())>> LOG.add(\"hit\"); return 1;"),
        fix(
            "move it into a tick.effect",
            "",
            "static final List<String> LOG = new ArrayList<>(); { shown = () -> LOG; }",
            "<<LOG.add(\"hit\")~tick.effect(\"hit\", key -> LOG.add(key))>>; return 1;"),
        fix(
            "include = MathUtils.class",
            "<<~(include = MathUtils.class)>>",
            "{ MathUtils.random.setSeed(1); }",
            "return MathUtils.random(99);"),
        fix(
            "Keep a seeded GameRandom",
            "",
            "final GameRandom dice = new GameRandom(1);",
            "return (long) (99 * <<Math.random()~dice.nextDouble()>>);"),
        fix(
            "Mark the enum Gun @GameState",
            "",
            "<<~@GameState>> enum Gun { ONE; int heat; }",
            "return Gun.ONE.heat++;"),
        fix(
            "Declare the field in the enum Gun itself",
            "",
            "@GameState enum Gun { ONE { <<int heat;~>> int fire() { return heat++; } }; <<~int heat;>> abstract int fire(); }",
            "return Gun.ONE.fire();"),
        fix(
            "include = Pools.class",
            "<<~(include = com.badlogic.gdx.utils.Pools.class)>>",
            "public static class Spark { int uses; } Spark held = new Spark();",
            """
            Spark next = com.badlogic.gdx.utils.Pools.obtain(Spark.class);
            com.badlogic.gdx.utils.Pools.free(held);
            held = next;
            return held.uses++;"""),
        fix(
            "make it a named class",
            "",
            """
            record Count(int[] calls) implements IntSupplier { public int getAsInt() { return calls[0]++; } }
            IntSupplier job;
            { int[] calls = {0}; job = <<() -> calls[0]++~new Count(calls)>>; }""",
            "return job.getAsInt();"),
        fix(
            "Compile with -Amidtick.weave",
            "",
            "IntSupplier job = new IntSupplier() { int n; public int getAsInt() { return n++; } };",
            "return job.getAsInt();"),
        fix(
            "add it to @GameState(include = ...) and compile with -Amidtick.weave",
            "<<~(include = World.Fuse.class)>>",
            "static class Fuse { int left; } IntSupplier job; { Fuse f = new Fuse(); job = () -> f.left--; }",
            "return job.getAsInt();"),
        fix(
            "Use LinkedHashMap",
            "",
            "final Map<String, Long> scores = new <<~Linked>>HashMap<>();",
            "scores.put(\"k\" + scores.size(), 1L); return scores.toString().hashCode();"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("fixes")
  void theFixMakesTheGameEqual(String words, String options, String members, String step)
      throws Exception {
    String source =
        Marked.IMPORTS
            + """
            @GameState%s public class World implements Consumer<Tick> {
              long trace;
              @Shared Supplier<Object> shown = () -> "";
              %s
              private long step(Tick tick) { %s }
              public void accept(Tick tick) { trace = trace * 31 + step(tick); }
              public String toString() { return trace + " " + shown.get(); }
            }"""
                .formatted(options, members, step);
    Project wrong = Marked.project(folder).write("game.World", choose(source, 1));
    Project fixed = Marked.project(folder).write("game.World", choose(source, 2));

    assertThat(wrong.messages(FEW_MODULES)).contains(words);
    assertThat(predicted(wrong)).isNotEqualTo(plain(wrong));
    fixed.compile(FEW_MODULES, "-Amidtick.weave=" + words.contains("-Amidtick.weave"));
    assertThat(predicted(fixed)).isEqualTo(plain(fixed));
  }

  @Test
  void aSteppedNativeWorldGetsAWarningUntilTheStateHoldsIt() throws Exception {
    // It is only compiled against, so a class with the real one's name and method will do.
    Project box2d =
        new Project(folder.resolve("box2d"))
            .write(
                "com.badlogic.gdx.physics.box2d.World",
                "public class World { public void step(float dt, int a, int b) {} }")
            .compile("-proc:none");
    String source =
        """
        @GameState public class World { <<~transient com.badlogic.gdx.physics.box2d.World held;>> }
        class Screen {
          com.badlogic.gdx.physics.box2d.World physics;
          Simulation<World> ticks = (world, tick) -> physics.step(tick.dt(), 6, 2); <<// NativeMemory~>>
        }
        """;
    Path jar = box2d.jar();
    Project fixed = Marked.project(folder).dependOn(jar);

    Marked.check(Marked.project(folder).dependOn(jar), choose(source, 1));
    Marked.check(fixed, choose(source, 2));
    assertThat(predicted(fixed)).contains("native memory cannot be saved");
  }

  private static String choose(String source, int group) {
    return MISTAKE.matcher(source).replaceAll(both -> Matcher.quoteReplacement(both.group(group)));
  }

  private static String plain(Project game) throws Exception {
    try (URLClassLoader loader = game.load()) {
      Object world = create(loader, "game.World");
      for (int tick = 0; tick < TICKS; tick++) {
        step(world, Tick.of(tick, 1f / 20));
      }
      return world.toString();
    }
  }

  /** Returns the state after predicting on every frame, or else Midtick's refusal. */
  private static String predicted(Project game) throws Exception {
    try (URLClassLoader loader = game.load()) {
      @SuppressWarnings("unchecked") // It only ever sees its own world.
      StateOps<Object> ops = (StateOps<Object>) create(loader, "game.WorldOps");
      GameLoop<Object> loop =
          GameLoop.builder(ops, create(loader, "game.World"), NamedFixesTest::step)
              .tickRate(20)
              .mode(Mode.RENDER_TICK)
              .build();
      while (loop.tickCount() < TICKS) {
        loop.render(unused -> {});
        loop.update(1 / 144.0);
      }
      return loop.state().toString();
    } catch (IllegalStateException | IllegalArgumentException refusal) {
      return refusal.toString();
    }
  }

  @SuppressWarnings("unchecked") // Each world that is ticked is declared so.
  private static void step(Object world, Tick tick) {
    ((Consumer<Tick>) world).accept(tick);
  }

  private static Object create(ClassLoader loader, String name) throws Exception {
    return loader.loadClass(name).getConstructor().newInstance();
  }
}
