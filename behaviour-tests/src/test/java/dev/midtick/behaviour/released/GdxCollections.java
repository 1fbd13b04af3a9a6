package dev.midtick.behaviour.released;

import static dev.midtick.behaviour.released.Fixtures.with;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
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
import com.badlogic.gdx.utils.LongQueue;
import com.badlogic.gdx.utils.ObjectFloatMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectLongMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.ShortArray;
import com.badlogic.gdx.utils.SnapshotArray;
import dev.midtick.annotation.GameState;
import java.util.function.Consumer;

/** libGDX's collections, pools and generator. Each starts empty, or as {@link #fill} leaves it. */
@GameState
@SuppressWarnings("HashOrder") // The checksum must not see hash order.
final class GdxCollections {
  Array<Unit> array = new Array<>();
  Array<Unit> typed = new Array<>(false, 2, Unit.class);
  SnapshotArray<String> snapshot = new SnapshotArray<>();
  DelayedRemovalArray<Unit> delayed = new DelayedRemovalArray<>();
  BooleanArray booleans = new BooleanArray();
  ByteArray bytes = new ByteArray();
  CharArray chars = new CharArray();
  ShortArray shorts = new ShortArray();
  IntArray ints = new IntArray();
  LongArray longs = new LongArray();
  FloatArray floats = new FloatArray();
  Queue<Unit> queue = new Queue<>(4);
  LongQueue longQueue = new LongQueue(4);
  BinaryHeap<Task> heap = new BinaryHeap<>();
  Bits bits = new Bits();
  com.badlogic.gdx.utils.StringBuilder text = new com.badlogic.gdx.utils.StringBuilder();
  ArrayMap<String, Unit> arrayMap = new ArrayMap<>();
  ObjectMap<Object, Unit> objectMap = new ObjectMap<>();
  OrderedMap<String, Unit> orderedMap = new OrderedMap<>();
  IdentityMap<Unit, String> identityMap = new IdentityMap<>();
  ObjectIntMap<Unit> objectInts = new ObjectIntMap<>();
  ObjectLongMap<String> objectLongs = new ObjectLongMap<>();
  ObjectFloatMap<String> objectFloats = new ObjectFloatMap<>();
  IntMap<Unit> intMap = new IntMap<>();
  LongMap<Unit> longMap = new LongMap<>();
  IntIntMap intInts = new IntIntMap();
  IntFloatMap intFloats = new IntFloatMap();
  ObjectSet<Unit> objectSet = new ObjectSet<>();
  OrderedSet<String> orderedSet = new OrderedSet<>();
  IntSet intSet = new IntSet();
  Pool<Unit> pool = new UnitPool();
  RandomXS128 random = new RandomXS128(1);

  static final class Unit {
    int id;

    @Override
    public String toString() {
      return "unit " + id;
    }
  }

  static final class Task extends BinaryHeap.Node {
    Task() {
      this(0);
    }

    Task(float value) {
      super(value);
    }
  }

  static final class UnitPool extends Pool<Unit> {
    @Override
    protected Unit newObject() {
      return new Unit();
    }
  }

  @GameState(include = MathUtils.class)
  static final class GlobalRandom {
    int rolls;
  }

  private static Unit unit(int id) {
    return with(new Unit(), unit -> unit.id = id);
  }

  /** Adds the keys 2, 0 and -1, since the tables keep a zero key apart. */
  private void fill() {
    for (int key : new int[] {2, 0, -1}) {
      Unit unit = unit(key);
      String name = "k" + key;
      array.add(unit);
      typed.add(unit(key));
      snapshot.add(name);
      delayed.add(unit(key));
      booleans.add(key == 0);
      bytes.add((byte) key);
      chars.add((char) ('c' + key));
      shorts.add(key);
      ints.add(key);
      longs.add(key);
      floats.add(-1f * key);
      queue.addFirst(unit(key));
      longQueue.addFirst(key);
      heap.add(new Task(key));
      bits.set(70 + 30 * key);
      text.append(name);
      arrayMap.put(name, unit(key));
      objectMap.put(key == 0 ? unit : name, unit(key));
      orderedMap.put(name, unit(key));
      identityMap.put(unit(key), name);
      objectInts.put(unit(key), key);
      objectLongs.put(name, key);
      objectFloats.put(name, key);
      intMap.put(key, unit(key));
      longMap.put(key, unit(key));
      intInts.put(key, key);
      intFloats.put(key, key);
      objectSet.add(unit(key));
      orderedSet.add(name);
      intSet.add(key);
      pool.free(unit(key));
    }
  }

  private void leaveStaleCapacity() {
    array.ensureCapacity(100);
    ints.add(9);
    ints.pop();
    floats.add(9);
    floats.pop();
    longQueue.addLast(9);
    longQueue.removeLast();
    queue.ensureCapacity(50);
    bits.set(900);
    bits.clear(900);
    text.append("stale").setLength(text.length - 5);
    arrayMap.ensureCapacity(100);
    objectMap.ensureCapacity(500);
    orderedMap.ensureCapacity(500);
    objectLongs.put("stale", 9);
    objectLongs.remove("stale", 0);
    intInts.put(9, 9);
    intInts.remove(9, 0);
    intMap.ensureCapacity(500);
    intSet.ensureCapacity(500);
  }

  static void addTo(Fixtures fixtures) {
    fixtures.add(
        "libGDX empty", new GdxCollectionsOps(), GdxCollections::new, GdxCollections::fill);
    add(fixtures, "stale capacity", GdxCollections::leaveStaleCapacity);
    add(fixtures, "Array", c -> c.array.get(0).id++);
    add(fixtures, "Array with null", c -> c.array.set(2, null));
    add(fixtures, "Array unordered", c -> c.typed.removeIndex(0));
    add(fixtures, "Array setting", c -> c.array.ordered = false);
    add(fixtures, "Array alias", c -> c.typed = c.array);
    add(
        fixtures,
        "SnapshotArray",
        c -> {
          c.snapshot.begin();
          c.snapshot.swap(0, 1);
          c.snapshot.end();
        });
    add(
        fixtures,
        "DelayedRemovalArray",
        c -> {
          c.delayed.begin();
          c.delayed.removeIndex(1);
          c.delayed.end();
        });
    add(fixtures, "BooleanArray", c -> c.booleans.set(0, true));
    add(fixtures, "ByteArray", c -> c.bytes.set(0, (byte) -9));
    add(fixtures, "CharArray", c -> c.chars.set(0, 'z'));
    add(fixtures, "ShortArray", c -> c.shorts.set(0, (short) -9));
    add(fixtures, "IntArray", c -> c.ints.pop());
    add(fixtures, "LongArray", c -> c.longs.set(0, 1L << 40));
    add(fixtures, "FloatArray", c -> c.floats.set(1, Float.NaN));
    add(fixtures, "Queue", c -> c.queue.addLast(c.queue.removeFirst()));
    add(fixtures, "LongQueue", c -> c.longQueue.addLast(c.longQueue.removeFirst()));
    add(fixtures, "BinaryHeap", c -> c.heap.pop());
    add(fixtures, "Bits", c -> c.bits.clear(130));
    add(fixtures, "StringBuilder", c -> c.text.setCharAt(0, 'z'));
    add(fixtures, "ArrayMap", c -> c.arrayMap.put("k2", c.arrayMap.removeKey("k2")));
    add(fixtures, "ObjectMap", c -> c.objectMap.get("k2").id++);
    add(fixtures, "ObjectMap with null", c -> c.objectMap.put("none", null));
    add(fixtures, "OrderedMap", c -> c.orderedMap.get("k0").id++);
    add(fixtures, "OrderedMap reordered", c -> c.orderedMap.orderedKeys().reverse());
    add(fixtures, "IdentityMap", c -> c.identityMap.put(c.array.get(0), "new"));
    add(fixtures, "ObjectIntMap", c -> c.objectInts.put(unit(9), -9));
    add(fixtures, "ObjectLongMap", c -> c.objectLongs.put("k0", -9));
    add(fixtures, "ObjectFloatMap", c -> c.objectFloats.put("k0", -0f));
    add(fixtures, "IntMap", c -> c.intMap.get(-1).id--);
    add(fixtures, "IntMap without zero", c -> c.intMap.remove(0));
    add(fixtures, "IntMap with null at zero", c -> c.intMap.put(0, null));
    add(fixtures, "LongMap", c -> c.longMap.put(1L << 40, c.longMap.remove(0)));
    add(fixtures, "IntIntMap", c -> c.intInts.put(0, -9));
    add(fixtures, "IntIntMap without zero", c -> c.intInts.remove(0, 0));
    add(fixtures, "IntFloatMap", c -> c.intFloats.put(0, Float.NaN));
    add(fixtures, "ObjectSet", c -> c.objectSet.add(unit(9)));
    add(fixtures, "OrderedSet", c -> c.orderedSet.orderedItems().reverse());
    add(fixtures, "IntSet", c -> c.intSet.remove(0));
    add(fixtures, "Pool", c -> c.array.add(c.pool.obtain()));
    add(fixtures, "RandomXS128", c -> c.random.nextLong());
    add(fixtures, "RandomXS128 caching a Gaussian", c -> c.random.nextGaussian());
    fixtures.add(
        "libGDX global generator",
        new GdxCollections_GlobalRandomOps(),
        () -> with(new GlobalRandom(), root -> MathUtils.random = new RandomXS128(2)),
        root -> root.rolls += MathUtils.random(1, 6));
  }

  private static void add(Fixtures fixtures, String name, Consumer<GdxCollections> change) {
    fixtures.add(
        "libGDX " + name,
        new GdxCollectionsOps(),
        () -> with(new GdxCollections(), GdxCollections::fill),
        change);
  }
}
