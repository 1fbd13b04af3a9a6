package dev.midtick.internal.track;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import dev.midtick.internal.array.Refs;
import org.jspecify.annotations.Nullable;

/**
 * What one container held when it was read, and the ids of those items. Snapshots share it with the
 * table, which takes another when the container changes.
 */
public final class Contents extends Pooled {
  final @Nullable Object[] items;
  final int[] edges;
  int size;

  /** All items from this place on are null. */
  int filled;

  boolean mutableKeys;
  int buckets;
  boolean mayHaveTrees;

  Contents(Pool<?> home, int capacity) {
    super(home, capacity);
    items = new Object[capacity];
    edges = new int[capacity];
  }

  /** Returns the items, in an array that may be longer. Callers must not change it. */
  public @Nullable Object[] items() {
    return items;
  }

  /** Returns the ids of the items, on the terms of {@link #items}. */
  public int[] edges() {
    return edges;
  }

  /** Returns how many items there are. */
  public int size() {
    return size;
  }

  /** Returns whether a change within one of the keys can hide that key from lookups. */
  public boolean hasMutableKeys() {
    return mutableKeys;
  }

  /** Returns the size of a hash container's table. Only a snapshot's graph measures it. */
  public int buckets() {
    return buckets;
  }

  /** Returns whether a bin has been long enough to become a tree since the table was empty. */
  public boolean mayHaveTrees() {
    return mayHaveTrees;
  }

  /** Takes the first {@code count} of these items and their ids. */
  void set(@Nullable Object[] newItems, int[] ids, int count) {
    System.arraycopy(newItems, 0, items, 0, count);
    System.arraycopy(ids, 0, edges, 0, count);
    Refs.clear(items, count, size);
    size = count;
    filled = Refs.filled(newItems, count);
  }

  /**
   * Returns whether the array that was read still holds these items. The arrays behind a library's
   * collections are mostly spare room, for which only the array itself has to be read.
   */
  public boolean isIn(@Nullable Object[] array) {
    for (int i = filled; i < array.length; i++) {
      if (array[i] != null) {
        return false;
      }
    }
    return Refs.same(array, 0, items, 0, filled);
  }

  @Override
  protected void forget() {
    Refs.clear(items, 0, size);
    size = 0;
    filled = 0;
    mutableKeys = false;
    buckets = 0;
    mayHaveTrees = false;
  }
}
