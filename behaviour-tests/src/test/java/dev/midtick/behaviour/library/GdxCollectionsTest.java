package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.library.Checks.changeIsState;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;
import com.badlogic.gdx.utils.BinaryHeap;
import com.badlogic.gdx.utils.Bits;
import com.badlogic.gdx.utils.BooleanArray;
import com.badlogic.gdx.utils.ByteArray;
import com.badlogic.gdx.utils.CharArray;
import com.badlogic.gdx.utils.DelayedRemovalArray;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.IntFloatMap;
import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.IntSet;
import com.badlogic.gdx.utils.LongArray;
import com.badlogic.gdx.utils.LongMap;
import com.badlogic.gdx.utils.LongQueue; // from 1.9.11
import com.badlogic.gdx.utils.ObjectFloatMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectLongMap; // from 1.9.13
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.ShortArray;
import com.badlogic.gdx.utils.SnapshotArray;
import com.badlogic.gdx.utils.StringBuilder; // before 1.14.0
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class GdxCollectionsTest {
  static class Enemy {
    @Interpolate float x;
  }

  static class Job extends BinaryHeap.Node {
    Job() {
      super(1);
    }
  }

  static class Squad extends Array<Enemy> {
    int mask;
  }

  static class Placed extends ObjectSet<Enemy> {
    @Override // from 1.9.11
    protected int place(Enemy item) {
      return (item.hashCode() + 1) & 31;
    }
  }

  @GameState
  @SuppressWarnings("HashOrder")
  static class World {
    final Array<Enemy> enemies = new Array<>();
    Array<Enemy> typed = new Array<>(Enemy.class);
    Array<Enemy> delayed = new DelayedRemovalArray<>();
    final SnapshotArray<Enemy> snapshots = new SnapshotArray<>();
    final Squad squad = new Squad();
    final BooleanArray booleans = new BooleanArray();
    final ByteArray bytes = new ByteArray();
    final CharArray chars = new CharArray();
    final ShortArray shorts = new ShortArray();
    final IntArray ints = new IntArray();
    final LongArray longs = new LongArray();
    final FloatArray floats = new FloatArray();
    final Queue<Enemy> queue = new Queue<>(4);
    final LongQueue times = new LongQueue(4); // from 1.9.11
    final BinaryHeap<Job> heap = new BinaryHeap<>();
    final Bits bits = new Bits();
    final StringBuilder text = new StringBuilder(); // before 1.14.0
    final ObjectMap<String, Enemy> named = new ObjectMap<>(2);
    final ObjectMap<String, Array<IntArray>> nested = new OrderedMap<>();
    final ArrayMap<String, Enemy> pairs = new ArrayMap<>();
    final OrderedSet<String> words = new OrderedSet<>();
    IntMap<Enemy> byInt = new IntMap<>(2, 0.5f);
    final LongMap<String> byLong = new LongMap<>();
    final IntIntMap intInts = new IntIntMap();
    final IntFloatMap intFloats = new IntFloatMap();
    final IntSet ids = new IntSet(2);
    ObjectSet<Enemy> seen = new ObjectSet<>();
    final ObjectMap<Enemy, Enemy> targets = new ObjectMap<>();
    final OrderedMap<Enemy, Integer> ranks = new OrderedMap<>();
    final IdentityMap<List<Integer>, Enemy> owners = new IdentityMap<>();
    final ObjectIntMap<Enemy> hits = new ObjectIntMap<>();
    final ObjectLongMap<Enemy> born = new ObjectLongMap<>(); // from 1.9.13
    final ObjectFloatMap<Enemy> threat = new ObjectFloatMap<>();
  }

  @GameState(interpolateOnly = true)
  static class OldGame {
    final IntMap<Array<Enemy>> waves = new IntMap<>();
  }

  private final StateOps<World> ops = new GdxCollectionsTest_WorldOps();
  private final World world = new World();

  private static Enemy at(float x) {
    Enemy enemy = new Enemy();
    enemy.x = x;
    return enemy;
  }

  private void check(Consumer<World> change, String... paths) {
    changeIsState(ops, world, change, paths);
  }

  @Test
  void sequencesAreNamedByIndex() {
    for (int i = 0; i < 5; i++) {
      world.enemies.add(at(i));
      world.delayed.add(at(i));
      world.squad.add(at(i));
      world.booleans.add(false);
      world.bytes.add((byte) i);
      world.chars.add('a');
      world.shorts.add(i);
      world.ints.add(i);
      world.longs.add(i);
      world.floats.add(i);
    }
    world.text.append("abc"); // before 1.14.0
    check(w -> w.enemies.get(3).x++, "enemies[3].x");
    check(w -> w.enemies.pop(), "enemies");
    check(w -> w.enemies.ordered = false, "enemies.ordered");
    check(w -> w.delayed.get(1).x++, "delayed[1].x");
    check(w -> w.squad.get(0).x++, "squad[0].x");
    check(w -> w.squad.mask++, "squad.mask");
    check(w -> w.booleans.set(1, true), "booleans[1]");
    check(w -> w.bytes.incr(1, (byte) 1), "bytes[1]");
    check(w -> w.chars.set(2, 'b'), "chars[2]");
    check(w -> w.shorts.pop(), "shorts");
    check(w -> w.ints.addAll(new int[100]), "ints");
    check(w -> w.longs.incr(4, 1L << 40), "longs[4]");
    check(w -> w.floats.set(0, -0f), "floats[0]");
    check(w -> w.text.setCharAt(1, 'x'), "text[1]"); // before 1.14.0
    check(w -> w.bits.set(700), "bits");
    check(w -> w.heap.add(new Job()), "heap");
  }

  @Test
  void queuesAreIndexedFromTheirHead() {
    for (int i = 0; i < 3; i++) {
      world.queue.addFirst(at(i));
      world.times.addFirst(i); // from 1.9.11
    }
    check(w -> w.queue.first().x++, "queue[0].x");
    check(w -> w.times.removeLast(), "times"); // from 1.9.11
  }

  @Test
  void mapsAreNamedByKey() {
    world.named.put("boss", at(1));
    world.nested.put("a", Array.with(IntArray.with(1, 2)));
    world.nested.put("b", new Array<>());
    world.pairs.put("left", at(2));
    world.words.addAll("x", "y");
    world.byInt.put(0, at(3));
    world.byInt.put(7, at(4));
    world.byLong.put(1L << 40, "far");
    world.intInts.put(0, 5);
    world.intFloats.put(9, 5);
    check(w -> w.named.get("boss").x++, "named[boss].x");
    check(w -> w.named.put("pawn", at(0)), "named[pawn]");
    check(w -> w.nested.get("a").first().incr(1, 1), "nested[a][0][1]");
    check(w -> w.nested.put("a", w.nested.remove("a")), "nested");
    check(w -> w.pairs.get("left").x++, "pairs[left].x");
    check(w -> w.words.orderedItems().reverse(), "words[0]", "words[1]");
    check(w -> w.byInt.get(0).x++, "byInt[0].x");
    check(w -> w.byInt.remove(7), "byInt[7]");
    check(w -> w.byLong.put(1L << 40, "near"), "byLong[1099511627776]");
    check(w -> w.intInts.put(0, 6), "intInts[0]");
    check(w -> w.intFloats.put(9, 6), "intFloats[9]");
    check(w -> w.ids.add(0), "ids[0]");
  }

  @Test
  void checksumIgnoresCapacityStalePlacesHashOrderAndIterators() {
    World other = new World();
    for (int i = 0; i < 50; i++) {
      world.ids.add(i);
      other.ids.add(49 - i);
      world.named.put("k" + i, at(i));
      other.named.put("k" + (49 - i), at(49 - i));
      world.seen.add(at(i));
      other.seen.add(at(i));
      other.ints.add(i);
      other.enemies.add(at(i));
      other.intInts.put(i, i);
    }
    other.ids.ensureCapacity(1000);
    other.named.ensureCapacity(1000);
    other.named.values().forEach(enemy -> {});
    other.ints.clear();
    other.enemies.size = 0;
    other.intInts.clear();
    other.bits.set(900);
    other.bits.clear(900);
    other.times.addLast(1); // from 1.9.11
    other.times.removeFirst(); // from 1.9.11
    other.times.addLast(2); // from 1.9.11
    world.times.addLast(2); // from 1.9.11

    assertThat(ops.checksum(other)).isEqualTo(ops.checksum(world));
  }

  @Test
  void restoreAndCopyKeepHashOrderThroughGrowth() {
    for (int i = 0; i < 12; i++) {
      world.named.put("k" + i, at(i));
    }
    Array<String> order = world.named.keys().toArray();
    Snapshot<World> snapshot = ops.newSnapshot();
    snapshot.capture(world);
    for (int i = 0; i < 300; i++) {
      world.named.put("more" + i, at(i));
    }
    snapshot.restore();

    assertThat(world.named.keys().toArray()).containsExactlyElementsIn(order).inOrder();
    assertThat(ops.copy(world).named.keys().toArray()).containsExactlyElementsIn(order).inOrder();
  }

  @Test // from 1.9.11
  void lookupsWorkInACopyWhoseKeysHashByIdentity() {
    for (int i = 0; i < 40; i++) {
      Enemy enemy = at(i);
      world.enemies.add(enemy);
      world.seen.add(enemy);
      world.targets.put(enemy, world.enemies.first());
      world.ranks.put(enemy, i);
      world.owners.put(new ArrayList<>(), enemy);
      world.hits.put(enemy, i);
      world.born.put(enemy, i); // from 1.9.13
      world.threat.put(enemy, i);
    }
    World copy = ops.copy(world);
    for (int round = 0; round < 4; round++) {
      for (int i = 0; i < 40; i++) {
        Enemy enemy = copy.enemies.get(i);
        assertThat(copy.seen.contains(enemy)).isTrue();
        assertThat(copy.targets.get(enemy)).isSameInstanceAs(copy.enemies.first());
        assertThat(copy.ranks.get(enemy)).isEqualTo(i);
        assertThat(copy.hits.get(enemy, -1)).isEqualTo(i + round);
        assertThat(copy.born.get(enemy, -1)).isEqualTo(i); // from 1.9.13
        assertThat(copy.threat.get(enemy, -1)).isEqualTo(i);
        world.hits.getAndIncrement(world.enemies.get(i), 0, 1);
      }
      copy.owners.forEach(
          entry -> assertThat(copy.owners.get(entry.key)).isSameInstanceAs(entry.value));
      assertThat(copy.ranks.orderedKeys()).containsExactlyElementsIn(copy.enemies).inOrder();
      ops.copyInto(world, copy);
      assertThat(ops.diff(world, copy)).isEmpty();
    }
  }

  @Test
  void keysThatCollideAndAreRemovedLeaveNoTrace() {
    World other = new World();
    other.ids.add(1);
    // A cuckoo table puts some of these in its stash, and does not clear that.
    for (int round = 0; round < 200; round++) {
      for (int i = 0; i < 6; i++) {
        world.ids.add(round * 8 + i + 2);
      }
      for (int i = 0; i < 6; i++) {
        world.ids.remove(round * 8 + i + 2);
      }
      world.ids.add(1);

      assertThat(ops.diff(world, other)).isEmpty();
    }
  }

  @Test
  void aCopyRefusesATableThatPlacesKeysItsOwnWay() {
    world.seen = new Placed();
    for (int i = 0; i < 20; i++) {
      world.seen.add(at(i));
    }
    assertThat(assertThrows(IllegalStateException.class, () -> ops.copy(world)))
        .hasMessageThat()
        .contains("World.seen");
  }

  @Test
  void lerpPairsEntriesByKeyAfterATableGrows() {
    for (int i = 0; i < 3; i++) {
      world.named.put("k" + i, at(100 * i));
      world.byInt.put(i, at(100 * i));
    }
    World next = ops.copy(world);
    next.named.ensureCapacity(500);
    next.byInt.ensureCapacity(500);
    next.named.values().forEach(enemy -> enemy.x += 8);
    next.byInt.values().forEach(enemy -> enemy.x += 8);
    World out = new World();
    ops.lerp(world, next, 0.5f, out);

    for (int i = 0; i < 3; i++) {
      assertThat(out.named.get("k" + i).x).isEqualTo(100f * i + 4);
      assertThat(out.byInt.get(i).x).isEqualTo(100f * i + 4);
    }
  }

  @Test
  void aCopyKeepsTheClassOfATypedArray() {
    assertThat(ops.copy(world).typed.items).isInstanceOf(Enemy[].class);
  }

  @Test
  void aSnapshotArrayStillProtectsItsIterationAfterARestore() {
    world.snapshots.addAll(at(0), at(1));
    Snapshot<World> snapshot = ops.newSnapshot();
    snapshot.capture(world);
    for (int round = 0; round < 3; round++) {
      Object[] during = world.snapshots.begin();
      world.snapshots.removeIndex(0);
      assertThat(((Enemy) during[0]).x).isEqualTo(0f);
      world.snapshots.end();
      snapshot.restore();
    }
  }

  @Test
  void elementsAreBlendedWithAndWithoutInterpolateOnly() {
    world.enemies.add(at(0));
    assertThat(
            Checks.<World, Float>halfway(
                ops, world, w -> w.enemies.first().x = 8, w -> w.enemies.first().x))
        .isEqualTo(4f);

    OldGame game = new OldGame();
    Enemy enemy = at(0);
    game.waves.put(0, Array.with(enemy));
    assertThat(
            Checks.<OldGame, Float>halfway(
                new GdxCollectionsTest_OldGameOps(), game, g -> enemy.x = 8, g -> enemy.x))
        .isEqualTo(4f);
  }
}
