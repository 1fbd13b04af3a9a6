package dev.midtick.internal.copy;

import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which libraries' tables choose the place at which linear probing for a key starts.
 */
public enum Probing {
  /** The top bits of the hash times the golden ratio. */
  FIBONACCI,
  /** The top bits of the hash, as in the identity tables of libGDX 1.14.2. */
  TOP_BITS;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** Returns whether each key of a table is where this way would look for it. */
  public boolean explains(@Nullable Object[] table, ToIntFunction<Object> hash) {
    boolean explained = Integer.bitCount(table.length) == 1;
    for (int slot = 0; explained && slot < table.length; slot++) {
      Object key = table[slot];
      explained = key == null || find(table, key, hash.applyAsInt(key)) == slot;
    }
    return explained;
  }

  /** Returns where probing for a hash starts, in a table whose length is a power of two. */
  public int home(int length, int hash) {
    long mixed = this == FIBONACCI ? hash * GOLDEN : (long) hash << Integer.SIZE;
    return (int) (mixed >>> Long.numberOfLeadingZeros(length - 1)) & (length - 1);
  }

  /** Returns where a key is, or else the free place that it would take. */
  @SuppressWarnings("ReferenceEquality") // The very key is looked for.
  public int find(@Nullable Object[] table, Object key, int hash) {
    int mask = table.length - 1;
    int place = home(table.length, hash);
    while (table[place] != null && table[place] != key) {
      place = (place + 1) & mask;
    }
    return place;
  }
}
