package dev.midtick.internal.type.jdk;

import java.util.Collection;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Spliterator;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Measures the tables of the JDK's hash containers, which have no method that gives their size. */
final class Buckets {
  private static final Class<?> HASH_KEYS = new HashSet<>().spliterator().getClass();
  private static final Class<?> IDENTITY_KEYS =
      new IdentityHashMap<>().keySet().spliterator().getClass();
  private static final Class<?> CONCURRENT_KEYS = keysOf(new ConcurrentHashMap<>()).getClass();

  private Buckets() {}

  /** Asks it as a {@code Map}, since TeaVM lacks the class of a concurrent map's keys. */
  private static Spliterator<?> keysOf(Map<?, ?> map) {
    return map.keySet().spliterator();
  }

  /**
   * Returns the size of the table that a new spliterator covers: each split halves that, down to
   * one bucket. The JIT compiler keeps the spliterators off the heap.
   */
  static int of(Spliterator<?> keys) {
    if (HASH_KEYS == IDENTITY_KEYS && keys.getClass() == HASH_KEYS) {
      return 0; // Desugaring gives these a spliterator that sees no table.
    }
    int buckets = 1;
    while (keys.trySplit() != null) {
      buckets *= 2;
    }
    return buckets == 1 ? 0 : buckets;
  }

  /** Returns the size of the table behind a wrapper, or 0 if it wraps anything else. */
  static int behind(Collection<?> wrapper) {
    Spliterator<?> keys = wrapper.spliterator();
    Class<?> kind = keys.getClass();
    return kind == HASH_KEYS || kind == IDENTITY_KEYS || kind == CONCURRENT_KEYS ? of(keys) : 0;
  }

  /** Returns whether a wrapper's table is one that makes trees. */
  static boolean makesTrees(Collection<?> wrapper) {
    return wrapper.spliterator().getClass() != IDENTITY_KEYS;
  }

  /**
   * Returns the size of a table, rounded up to a power of two. In a clone, the first power of two
   * that is too large wraps round, and so comes before its half.
   */
  @SuppressWarnings({"unchecked", "JdkObsolete", "NonApiType"}) // The clone is emptied first.
  static int of(Hashtable<?, ?> table) {
    Map<Integer, @Nullable Object> trial = (Map<Integer, @Nullable Object>) table.clone();
    trial.clear();
    int size = 1;
    trial.put(size, size);
    boolean wrapped = false;
    while (!wrapped && size < 1 << 30) {
      size *= 2;
      trial.put(size, size);
      // An iterator goes from the last bucket to the first.
      wrapped = trial.keySet().iterator().next() != size;
      trial.remove(size / 2);
    }
    return size;
  }
}
