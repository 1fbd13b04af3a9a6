package dev.midtick.internal.array;

import dev.midtick.internal.platform.Unportable;
import java.util.Arrays;

/**
 * Compares a range of one array with the start of another, as {@code Arrays.equals} does. That
 * method compares many elements at a time, but Android lacks it before API 33.
 */
@Unportable("It falls back on loops.")
public final class ArrayRanges {
  private static final boolean HAS_JDKS = hasJdks();

  private ArrayRanges() {}

  private static boolean hasJdks() {
    try {
      return Arrays.equals(new int[0], 0, 0, new int[0], 0, 0);
    } catch (NoSuchMethodError absent) {
      return false;
    }
  }

  /** Compares {@code float}s. */
  public static boolean equal(float[] a, int from, float[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && Float.floatToIntBits(a[from + i]) == Float.floatToIntBits(b[i])) {
      i++;
    }
    return i == length;
  }

  /** Compares {@code double}s. */
  public static boolean equal(double[] a, int from, double[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && Double.doubleToLongBits(a[from + i]) == Double.doubleToLongBits(b[i])) {
      i++;
    }
    return i == length;
  }

  /** Compares {@code int}s. */
  public static boolean equal(int[] a, int from, int[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && a[from + i] == b[i]) {
      i++;
    }
    return i == length;
  }

  /** Compares {@code long}s. */
  public static boolean equal(long[] a, int from, long[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && a[from + i] == b[i]) {
      i++;
    }
    return i == length;
  }

  /** Compares {@code byte}s. */
  public static boolean equal(byte[] a, int from, byte[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && a[from + i] == b[i]) {
      i++;
    }
    return i == length;
  }

  /** Compares {@code boolean}s. */
  public static boolean equal(boolean[] a, int from, boolean[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && a[from + i] == b[i]) {
      i++;
    }
    return i == length;
  }

  /** Compares {@code short}s. */
  public static boolean equal(short[] a, int from, short[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && a[from + i] == b[i]) {
      i++;
    }
    return i == length;
  }

  /** Compares {@code char}s. */
  public static boolean equal(char[] a, int from, char[] b, int length) {
    if (HAS_JDKS) {
      return Arrays.equals(a, from, from + length, b, 0, length);
    }
    int i = 0;
    while (i < length && a[from + i] == b[i]) {
      i++;
    }
    return i == length;
  }
}
