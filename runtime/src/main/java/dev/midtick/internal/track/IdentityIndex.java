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
  private int[] buckets = new int[1 << FIRST_BITS];
  private int shift = Integer.SIZE - FIRST_BITS;
  private final IntStack freeIds = new IntStack();
  private int limit = 1;

  /** Creates an empty index. */
  public IdentityIndex() {}

  /** Returns the id of {@code object}, or 0. */
  public int idOf(Object object) {
    return buckets[bucketOf(object)];
  }

  /** Adds an object that is not in the index, and returns its id. */
  public int add(Object object) {
    if ((size() + 1) * 3 > buckets.length * 2) {
      rehash();
    }
    int id = freeIds.isEmpty() ? limit++ : freeIds.pop();
    objects = Refs.reserve(objects, limit);
    objects[id] = object;
    buckets[bucketOf(object)] = id;
    return id;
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
    int gap = bucketOf(objects[id]);
    // Close the gap, or lookups of the entries that probed past it would stop there.
    for (int next = (gap + 1) & mask; buckets[next] != 0; next = (next + 1) & mask) {
      int home = home(objects[buckets[next]]);
      if (((next - home) & mask) >= ((next - gap) & mask)) {
        buckets[gap] = buckets[next];
        gap = next;
      }
    }
    buckets[gap] = 0;
    objects[id] = null;
    freeIds.push(id);
  }

  private int home(@Nullable Object object) {
    return (System.identityHashCode(object) * 0x9E3779B9) >>> shift;
  }

  private int bucketOf(@Nullable Object object) {
    int mask = buckets.length - 1;
    int bucket = home(object);
    while (buckets[bucket] != 0 && objects[buckets[bucket]] != object) {
      bucket = (bucket + 1) & mask;
    }
    return bucket;
  }

  private void rehash() {
    buckets = new int[buckets.length * 2];
    shift--;
    for (int id = 1; id < limit; id++) {
      if (objects[id] != null) {
        buckets[bucketOf(objects[id])] = id;
      }
    }
  }
}
