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
  private int[] slots = new int[1 << FIRST_BITS];
  private int shift = Integer.SIZE - FIRST_BITS;
  private final IntStack freeIds = new IntStack();
  private int limit = 1;

  /** Creates an empty index. */
  public IdentityIndex() {}

  /** Returns the id of {@code object}, or 0. */
  public int idOf(Object object) {
    return slots[slotOf(object)];
  }

  /** Adds an object that is not in the index, and returns its id. */
  public int add(Object object) {
    if ((size() + 1) * 3 > slots.length * 2) {
      rehash();
    }
    int id = freeIds.isEmpty() ? limit++ : freeIds.pop();
    objects = Refs.reserve(objects, limit);
    objects[id] = object;
    slots[slotOf(object)] = id;
    return id;
  }

  /** Removes all objects, and keeps the room for them. */
  public void clear() {
    if (size() < slots.length / 16) {
      // Clearing must not cost what a much larger use once did.
      for (int id = 1; id < limit; id++) {
        if (objects[id] != null) {
          remove(id);
        }
      }
    } else {
      Arrays.fill(objects, 0, limit, null);
      Arrays.fill(slots, 0);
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
    int mask = slots.length - 1;
    int gap = slotOf(objects[id]);
    // Close the gap, or lookups of the entries that probed past it would stop there.
    for (int next = (gap + 1) & mask; slots[next] != 0; next = (next + 1) & mask) {
      int home = home(objects[slots[next]]);
      if (((next - home) & mask) >= ((next - gap) & mask)) {
        slots[gap] = slots[next];
        gap = next;
      }
    }
    slots[gap] = 0;
    objects[id] = null;
    freeIds.push(id);
  }

  private int home(@Nullable Object object) {
    return (System.identityHashCode(object) * 0x9E3779B9) >>> shift;
  }

  private int slotOf(@Nullable Object object) {
    int mask = slots.length - 1;
    int slot = home(object);
    while (slots[slot] != 0 && objects[slots[slot]] != object) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void rehash() {
    slots = new int[slots.length * 2];
    shift--;
    for (int id = 1; id < limit; id++) {
      if (objects[id] != null) {
        slots[slotOf(objects[id])] = id;
      }
    }
  }
}
