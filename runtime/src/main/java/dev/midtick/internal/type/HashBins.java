package dev.midtick.internal.type;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What follows from the bins of {@code HashMap} and {@code ConcurrentHashMap}. */
public final class HashBins {
  private static final int DEFAULT_BUCKETS = 16;

  // A bin this long may become a tree, in a table of at least this size. A smaller table grows.
  private static final int TREE_BIN = 8;
  private static final int TREE_BUCKETS = 64;

  private HashBins() {}

  /**
   * Returns whether a table has grown since it was saved. A map makes its table at the first {@code
   * put}, and hides until then what size that will have, so only the default size counts as none.
   */
  public static boolean grew(int saved, int now) {
    return now != saved && !(saved == 0 && now == DEFAULT_BUCKETS);
  }

  /** Returns whether one of the bins may be a tree. The keys are in the table's order. */
  public static boolean anyLong(@Nullable Object[] items, int size, int step, int buckets) {
    if (buckets < TREE_BUCKETS) {
      return false;
    }
    // A long bin covers at least two keys in a row of those that are looked at.
    int stride = TREE_BIN / 2 * step;
    int previous = -1;
    for (int i = 0; i < size; i += stride) {
      int bin = binOf(items[i], buckets);
      if (bin == previous && lengthAround(items, size, step, buckets, i) >= TREE_BIN) {
        return true;
      }
      previous = bin;
    }
    return false;
  }

  private static int lengthAround(
      @Nullable Object[] items, int size, int step, int buckets, int index) {
    int bin = binOf(items[index], buckets);
    int length = 1;
    for (int i = index - step; i >= 0 && binOf(items[i], buckets) == bin; i -= step) {
      length++;
    }
    for (int i = index + step; i < size && binOf(items[i], buckets) == bin; i += step) {
      length++;
    }
    return length;
  }

  private static int binOf(@Nullable Object key, int buckets) {
    int hash = Objects.hashCode(key);
    return (hash ^ hash >>> 16) & (buckets - 1);
  }
}
