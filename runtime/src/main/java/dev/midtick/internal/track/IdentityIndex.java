package dev.midtick.internal.track;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives objects small positive ids, by identity. Ids of removed objects are reused. It never calls
 * a user's {@code hashCode}, and unlike {@code IdentityHashMap} it boxes nothing.
 */
public final class IdentityIndex {
  private static final int FIRST_BITS = 4;

  private @Nullable Object[] objects = new Object[1];

  /**
   * An id in the low half and its object's hash in the high half, or 0. With the hash at hand, a
   * probe or a move reads no other object, each of which would be a cache miss.
   */
  private long[] buckets = new long[1 << FIRST_BITS];

  private int shift = Long.SIZE - FIRST_BITS;
  private final IntStack freeIds = new IntStack();
  private int limit = 1;

  @SuppressWarnings(
      "UnusedVariable") // The JIT compiler would drop reads whose result goes nowhere.
  private long prefetched;

  /** Creates an empty index. */
  public IdentityIndex() {}

  /** Returns the id of {@code object}, or 0. */
  public int idOf(Object object) {
    return (int) buckets[bucketOf(object, hashOf(object))];
  }

  /** Adds {@code object} unless it is there, and returns its id. */
  public int add(Object object) {
    if ((size() + 1) * 4L > buckets.length * 3L) {
      grow();
    }
    long hash = hashOf(object);
    int bucket = bucketOf(object, hash);
    if (buckets[bucket] == 0) {
      int id = freeIds.isEmpty() ? limit++ : freeIds.pop();
      if (limit > objects.length) {
        objects = Refs.reserve(objects, limit);
      }
      objects[id] = object;
      buckets[bucket] = hash | id;
    }
    return (int) buckets[bucket];
  }

  /**
   * Brings into the cache what looking up a range of objects will read. This loop is so short that
   * its misses overlap, whereas lookups wait for theirs one after another.
   */
  void prefetch(@Nullable Object[] items, int from, int to) {
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += buckets[home(hashOf(items[i]))];
    }
    prefetched = sum;
  }

  /** Removes all objects, and keeps the room for them. */
  public void clear() {
    if (size() < buckets.length / 16) {
      // Clearing must not cost what a much larger use once did.
      for (int id = 1; id < limit; id++) {
        if (objects[id] != null) {
          remove(id);
        }
      }
    } else {
      Arrays.fill(objects, 0, limit, null);
      Arrays.fill(buckets, 0);
    }
    freeIds.clear();
    limit = 1;
  }

  /** Returns the object with this id, or null if the id is free. */
  public @Nullable Object get(int id) {
    return objects[id];
  }

  /** Returns a number above every id. */
  int limit() {
    return limit;
  }

  /** Returns how many objects there are. */
  public int size() {
    return limit - 1 - freeIds.size();
  }

  void remove(int id) {
    int mask = buckets.length - 1;
    int gap = bucketOf(objects[id], hashOf(objects[id]));
    // Close the gap, or lookups of the entries that probed past it would stop there.
    for (int next = (gap + 1) & mask; buckets[next] != 0; next = (next + 1) & mask) {
      if (((next - home(buckets[next])) & mask) >= ((next - gap) & mask)) {
        buckets[gap] = buckets[next];
        gap = next;
      }
    }
    buckets[gap] = 0;
    objects[id] = null;
    freeIds.push(id);
  }

  private static long hashOf(@Nullable Object object) {
    return (System.identityHashCode(object) * 0x9E3779B9L) << Integer.SIZE;
  }

  private int home(long entry) {
    return (int) (entry >>> shift);
  }

  private int bucketOf(@Nullable Object object, long hash) {
    int mask = buckets.length - 1;
    for (int bucket = home(hash); ; bucket = (bucket + 1) & mask) {
      long entry = buckets[bucket];
      if (entry == 0 || ((entry ^ hash) >>> Integer.SIZE == 0 && objects[(int) entry] == object)) {
        return bucket;
      }
    }
  }

  private void grow() {
    long[] old = buckets;
    buckets = new long[old.length * 2];
    shift--;
    for (long entry : old) {
      if (entry != 0) {
        int bucket = home(entry);
        while (buckets[bucket] != 0) {
          bucket = (bucket + 1) & (buckets.length - 1);
        }
        buckets[bucket] = entry;
      }
    }
  }
}
