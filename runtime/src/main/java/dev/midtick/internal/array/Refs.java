package dev.midtick.internal.array;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Bulk work on arrays of references, which are always compared by identity. */
public final class Refs {
  private static final int RUN = 64;

  private static final Object[] NULLS = new Object[1024];

  private Refs() {}

  /** Returns a capacity of at least {@code needed}: exact at first, then with room to spare. */
  public static int grow(int capacity, int needed) {
    return Math.max(needed, capacity + (capacity >> 2));
  }

  /** Returns {@code array}, or a longer copy if it has fewer than {@code needed} places. */
  public static @Nullable Object[] reserve(@Nullable Object[] array, int needed) {
    return needed <= array.length ? array : Arrays.copyOf(array, grow(array.length, needed));
  }

  /** Returns {@code array}, or a longer copy if it has fewer than {@code needed} places. */
  public static int[] reserve(int[] array, int needed) {
    return needed <= array.length ? array : Arrays.copyOf(array, grow(array.length, needed));
  }

  /** Sets a range to null. A bulk copy spares the collector's barrier for each single store. */
  public static void clear(@Nullable Object[] array, int from, int to) {
    for (int at = from; at < to; at += NULLS.length) {
      System.arraycopy(NULLS, 0, array, at, Math.min(NULLS.length, to - at));
    }
  }

  /** Returns the place after the last of the first {@code length} that is not null. */
  public static int filled(@Nullable Object[] array, int length) {
    int end = length;
    while (end > 0 && array[end - 1] == null) {
      end--;
    }
    return end;
  }

  /** Returns whether two ranges hold the same objects. */
  public static boolean same(
      @Nullable Object[] a, int aFrom, @Nullable Object[] b, int bFrom, int length) {
    return sameRun(a, aFrom, b, bFrom, length) == length;
  }

  /** Returns for how many places, up to {@code length}, two ranges hold the same objects. */
  public static int sameRun(
      @Nullable Object[] a, int aFrom, @Nullable Object[] b, int bFrom, int length) {
    for (int i = 0; i < length; i++) {
      if (a[aFrom + i] != b[bFrom + i]) {
        return i;
      }
    }
    return length;
  }

  /**
   * Copies a range, writing only the runs that differ. Reading a reference is far cheaper than
   * storing one, and one bulk store is cheaper than several single ones.
   */
  public static void update(
      @Nullable Object[] source,
      int sourceFrom,
      @Nullable Object[] target,
      int targetFrom,
      int length) {
    for (int done = 0; done < length; done += RUN) {
      int run = Math.min(RUN, length - done);
      if (!same(source, sourceFrom + done, target, targetFrom + done, run)) {
        System.arraycopy(source, sourceFrom + done, target, targetFrom + done, run);
      }
    }
  }
}
