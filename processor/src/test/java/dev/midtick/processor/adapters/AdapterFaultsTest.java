package dev.midtick.processor.adapters;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.adapters.Sources.COUNTER;
import static dev.midtick.processor.adapters.Sources.COUNTER_METHODS;
import static dev.midtick.processor.adapters.Sources.PILE;
import static dev.midtick.processor.adapters.Sources.PILE_METHODS;
import static dev.midtick.processor.adapters.Sources.counterAdapter;
import static dev.midtick.processor.adapters.Sources.pileAdapter;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An adapter that breaks its contract is named, with the method at fault. */
class AdapterFaultsTest {
  private static final String WORLD =
      """
      @GameState class World {
        Counter counter;
        Pile<String> pile;
        static int fail() { throw new ArithmeticException("oops"); }
        static int refuse() { throw new UnsupportedStateException("it is busy. Stop it first."); }
        static String run() {
          World world = new World();
          world.counter = new Counter();
          world.pile = new Pile<>();
          world.pile.items.add("a");
          WorldOps ops = new WorldOps();
          try {
            Snapshot<World> saved = ops.newSnapshot();
            saved.capture(world);
            world.pile.items.add("b");
            saved.restore();
            ops.checksum(ops.copy(world));
            return "no exception";
          } catch (IllegalStateException e) {
            return e.getMessage();
          }
        }
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          return live.count # return World.fail() # cannot save World.counter: the adapter method CounterAdapter.save threw java.lang.ArithmeticException: oops
          return live.count # return World.refuse() # cannot save World.counter: it is busy. Stop it first.
          return live.count # return null # CounterAdapter.save returned null
          live.count = saved # World.fail() # cannot restore World.counter: the adapter method CounterAdapter.restore threw
          out.writeInt(saved) # throw new IOException() # CounterAdapter.write threw java.io.IOException
          return new Counter() # return new Counter() {} # CounterAdapter.create returned a CounterAdapter$1. Return a new Counter.
          out.acceptAll(pile.items) # World.fail() # PileAdapter.read threw
          pile.items.clear() # World.fail() # cannot restore World.pile: the adapter method PileAdapter.write threw
          pile.items.clear() # '' # PileAdapter.write left the Pile with other items
          return new Pile<>() # return null # PileAdapter.create returned null
          value = Pile.class # value = Pile.class, traits = ContainerAdapter.Trait.MAP # PileAdapter.read gave 1 items
          """)
  void isReported(String right, String wrong, String message) {
    String counters = counterAdapter("@Adapts(Counter.class)", COUNTER_METHODS);
    String piles = pileAdapter("@Adapts(value = Pile.class)", PILE_METHODS);

    assertThat(
            Sources.of(
                    WORLD,
                    COUNTER,
                    PILE,
                    counters.replace(right, wrong),
                    piles.replace(right, wrong))
                .run("World"))
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          live.count = saved # {} # 1 [] 7 [] World.counter
          pile.items.clear() # {} # 1 [] 0 [a] World.pile
          pile.items.clear() # ContainerAdapter.Trait.SORTED # 1 [] 0 [a] World.pile
          """)
  void allElseIsRestoredBeforeAFailureIsReported(String failing, String traits, String left) {
    String world =
        """
        @GameState class World {
          Counter counter = new Counter();
          Pile<String> pile = new Pile<>();
          int[] later = {1};
          java.util.LinkedHashSet<String> last = new java.util.LinkedHashSet<>();
          static void fail() { throw new ArithmeticException(); }
          static String run() {
            World world = new World();
            Snapshot<World> saved = new WorldOps().newSnapshot();
            saved.capture(world);
            world.pile.items.add("a");
            world.counter.count = 7;
            world.later[0] = 2;
            world.last.add("b");
            try {
              saved.restore();
              return "no exception";
            } catch (IllegalStateException e) {
              return world.later[0] + " " + world.last + " " + world.counter.count + " " + world.pile.items
                  + " " + e.getMessage().replaceAll("Midtick cannot restore |:.*", "") + " " + e.getCause();
            }
          }
        }
        """;
    String counters = counterAdapter("@Adapts(Counter.class)", COUNTER_METHODS);
    String piles =
        pileAdapter("@Adapts(value = Pile.class, traits = " + traits + ")", PILE_METHODS);

    assertThat(
            Sources.of(
                    world,
                    COUNTER,
                    PILE,
                    counters.replace(failing, "World.fail()"),
                    piles.replace(failing, "World.fail()"))
                .run("World"))
        .isEqualTo(left + " java.lang.ArithmeticException");
  }
}
