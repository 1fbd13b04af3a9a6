package dev.midtick.internal.track;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one container held when it was last read, and the ids of those items. */
final class Contents {
  private static final Object[] NO_ITEMS = {};
  private static final int[] NO_EDGES = {};

  @Nullable Object[] items = NO_ITEMS;
  int[] edges = NO_EDGES;
  int size;
  boolean mutableKeys;

  void clear() {
    Arrays.fill(items, 0, size, null);
    size = 0;
    mutableKeys = false;
  }
}
