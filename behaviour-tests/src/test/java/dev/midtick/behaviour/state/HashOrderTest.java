package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A restored hash table has the order, then and later, of a twin that was left alone; or throws.
 */
@SuppressWarnings({
  "ReferenceEquality",
  "JdkObsolete",
  "IdentityHashMapUsage",
  "HashOrder"
}) // Games hold these.
class HashOrderTest {
  record Tile(int x, int y) {}

  @GameState
  static class World {
    Map<Tile, Integer> map = Map.of();
    Set<Tile> set = NONE;
    Set<Integer> numbers = new HashSet<>();

    void put(Tile key, int value) {
      if (set != NONE) {
        set.add(key);
      } else {
        map.put(key, value);
      }
    }

    void remove(Tile key) {
      (set != NONE ? set : map.keySet()).remove(key);
    }

    String order() {
      return map + " " + set;
    }
  }

  private static final Set<Tile> NONE = Set.of();
  private static final StateOps<World> OPS = new HashOrderTest_WorldOps();

  private static Named<Supplier<World>> map(String name, Supplier<Map<Tile, Integer>> create) {
    return Named.of(
        name,
        () -> {
          World world = new World();
          world.map = create.get();
          return world;
        });
  }

  private static Named<Supplier<World>> set(String name, Supplier<Set<Tile>> create) {
    return Named.of(
        name,
        () -> {
          World world = new World();
          world.set = create.get();
          return world;
        });
  }

  static Stream<Named<Supplier<World>>> maps() {
    return Stream.of(
        map("HashMap", HashMap::new),
        map("Hashtable", Hashtable::new),
        map("IdentityHashMap", IdentityHashMap::new),
        map("ConcurrentHashMap", ConcurrentHashMap::new),
        map("synchronized HashMap", () -> Collections.synchronizedMap(new HashMap<>())));
  }

  static Stream<Named<Supplier<World>>> tables() {
    return Stream.concat(
        maps(),
        Stream.of(
            set("HashSet", HashSet::new),
            set("small HashSet", () -> new HashSet<>(2)),
            set("concurrent set", ConcurrentHashMap::newKeySet),
            set("identity set", () -> Collections.newSetFromMap(new IdentityHashMap<>()))));
  }

  private static Snapshot<World> snapshot(World world) {
    Snapshot<World> snapshot = OPS.newSnapshot();
    snapshot.capture(world);
    return snapshot;
  }

  private static void play(World world, List<Tile> keys, long seed, int moves) {
    Random random = new Random(seed);
    for (int i = 0; i < moves; i++) {
      Tile key = keys.get(random.nextInt(keys.size()));
      if (random.nextInt(3) == 0) {
        world.remove(key);
      } else {
        world.put(key, random.nextInt(100));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("tables")
  void restoreGivesTheVeryFutureOrderOrThrows(Supplier<World> create) {
    int restored = 0;
    int refused = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      // Every third game has keys whose hashes differ only in high bits, and so fill a few bins.
      IntFunction<Tile> key =
          seed % 3 == 0 ? i -> new Tile(0, i % 3 + (i << 8)) : i -> new Tile(i % 7, i * 13);
      List<Tile> keys = IntStream.range(0, 4 + random.nextInt(80)).mapToObj(key).toList();
      World world = create.get();
      World twin = create.get();
      int before = random.nextInt(60);
      play(world, keys, seed, before);
      play(twin, keys, seed, before);
      Snapshot<World> snapshot = snapshot(world);
      play(world, keys, ~seed, 1 + random.nextInt(30));
      try {
        snapshot.restore();
      } catch (IllegalStateException e) {
        assertThat(e).hasMessageThat().containsMatch("cannot restore World.(map|set).*[Ll]inked");
        assertThat(world.map).containsExactlyEntriesIn(twin.map);
        assertThat(world.set).containsExactlyElementsIn(twin.set);
        refused++;
        continue;
      }
      restored++;
      for (int step = 0; step < 40; step++) {
        assertWithMessage("seed %s, step %s", seed, step)
            .that(world.order())
            .isEqualTo(twin.order());
        play(world, keys, 1000L * seed + step, 3);
        play(twin, keys, 1000L * seed + step, 3);
      }
    }
    assertThat(restored).isAtLeast(100);
    assertThat(refused).isAtLeast(10);
  }

  @ParameterizedTest
  @MethodSource("tables")
  void growthIsRefusedEvenIfTheNewKeysAreGoneAgain(Supplier<World> create) {
    World world = create.get();
    world.put(new Tile(0, 0), 0);
    Snapshot<World> snapshot = snapshot(world);
    List<Tile> passing = IntStream.range(1, 50).mapToObj(i -> new Tile(0, i)).toList();
    passing.forEach(key -> world.put(key, 0));
    passing.forEach(world::remove);

    assertThat(assertThrows(IllegalStateException.class, snapshot::restore))
        .hasMessageThat()
        .contains("grew");
    snapshot.capture(world);
    passing.forEach(key -> world.put(key, 0));
    snapshot.restore();
    assertThat(world.map.size() + world.set.size()).isEqualTo(1);
  }

  @Test
  void setThatGrowsOnlyInAPredictedTickIsRefused() {
    GameLoop<World> loop =
        GameLoop.builder(
                OPS,
                new World(),
                (world, tick) -> IntStream.range(0, 20).forEach(world.numbers::add))
            .tickRate(20)
            .mode(Mode.RENDER_TICK)
            .build();
    loop.update(1 / 144.0);

    assertThat(assertThrows(IllegalStateException.class, () -> loop.render(world -> {})))
        .hasMessageThat()
        .containsMatch("World.numbers.*grew.*LinkedHashSet");
    assertThat(loop.state().numbers).isEmpty();
  }

  @Test
  void setWithRoomToSpareTakesItsFirstKeysInAPrediction() {
    World world = new World();
    world.numbers = new HashSet<>(100);
    Snapshot<World> snapshot = snapshot(world);
    IntStream.range(0, 50).forEach(world.numbers::add);

    snapshot.restore();

    assertThat(world.numbers).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("maps")
  void valuesComeBackInPlaceHoweverTheKeysCollide(Supplier<World> create) {
    World world = create.get();
    World twin = create.get();
    List<Tile> keys = IntStream.range(0, 8000).mapToObj(i -> new Tile(i / 400, i % 400)).toList();
    for (Tile key : keys) {
      world.map.put(key, 0);
      twin.map.put(key, 0);
    }
    Snapshot<World> snapshot = snapshot(world);

    world.map.put(keys.get(4321), 1);
    snapshot.restore();

    assertThat(world.order()).isEqualTo(twin.order());
    play(world, keys, 1, 2000);
    play(twin, keys, 1, 2000);
    assertThat(world.order()).isEqualTo(twin.order());
  }

  @Test
  void binThatWasOnceATreeIsNotRebuiltAsAList() {
    World world = new World();
    world.map = new HashMap<>(64);
    List<Tile> keys = IntStream.range(0, 12).mapToObj(i -> new Tile(0, i << 8)).toList();
    keys.forEach(key -> world.map.put(key, 0));
    Snapshot<World> snapshot = snapshot(world);
    keys.subList(0, 5).forEach(world::remove);
    snapshot.capture(world);
    world.remove(keys.get(7));

    assertThat(assertThrows(IllegalStateException.class, snapshot::restore))
        .hasMessageThat()
        .containsMatch("World.map.*trees.*hashCode");
  }

  @Test
  void accessOrderComesBack() {
    World world = new World();
    world.map = new LinkedHashMap<>(16, 0.75f, true);
    List<Tile> keys = IntStream.range(0, 5).mapToObj(i -> new Tile(i, i)).toList();
    keys.forEach(key -> world.map.put(key, key.x()));
    Snapshot<World> snapshot = snapshot(world);
    assertThat(world.map.get(keys.get(2))).isEqualTo(2);
    world.map.put(keys.get(0), 9);

    snapshot.restore();

    assertThat(new ArrayList<>(world.map.keySet())).isEqualTo(keys);
    assertThat(world.map.values()).containsExactly(0, 1, 2, 3, 4).inOrder();
  }
}
