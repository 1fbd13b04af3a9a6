package dev.midtick.internal.compare;

import dev.midtick.internal.array.PrimitiveArrays;

/**
 * The loops at the heart of the fast checksum. Each adds up primitives, every one multiplied by an
 * odd key of its own: a change to one number always changes such a sum, and changes to several
 * cancel by a chance of at most about 1 in 2^32. All NaNs count as one, since processors differ
 * there.
 */
final class PrimitiveSums {
  /** The columns that one pass takes, which spares most of the loads and bounds checks. */
  private static final int GROUP = 4;

  private PrimitiveSums() {}

  /**
   * Adds each row of {@code cells} to its sum. There is a key for each column, 0 to pass over it.
   */
  static void addRows(long[] sums, int rows, long[] keys, int[] cells) {
    int width = keys.length;
    int column = 0;
    for (; column + GROUP <= width; column += GROUP) {
      long k0 = keys[column];
      long k1 = keys[column + 1];
      long k2 = keys[column + 2];
      long k3 = keys[column + 3];
      for (int row = 0, i = column; row < rows; row++, i += width) {
        sums[row] += k3 * cells[i + 3] + k0 * cells[i] + k1 * cells[i + 1] + k2 * cells[i + 2];
      }
    }
    for (; column < width; column++) {
      long key = keys[column];
      for (int row = 0, i = column; row < rows; row++, i += width) {
        sums[row] += key * cells[i];
      }
    }
  }

  static void addRows(long[] sums, int rows, long[] keys, float[] cells) {
    int width = keys.length;
    int column = 0;
    int nan = 0;
    for (; column + GROUP <= width; column += GROUP) {
      long k0 = keys[column];
      long k1 = keys[column + 1];
      long k2 = keys[column + 2];
      long k3 = keys[column + 3];
      for (int row = 0, i = column; row < rows; row++, i += width) {
        int d = Float.floatToRawIntBits(cells[i + 3]);
        int a = Float.floatToRawIntBits(cells[i]);
        int b = Float.floatToRawIntBits(cells[i + 1]);
        int c = Float.floatToRawIntBits(cells[i + 2]);
        sums[row] += k0 * a + k1 * b + k2 * c + k3 * d;
        nan |= signIfNaN(a) | signIfNaN(b) | signIfNaN(c) | signIfNaN(d);
      }
    }
    for (; column < width; column++) {
      long key = keys[column];
      for (int row = 0, i = column; row < rows; row++, i += width) {
        int bits = Float.floatToRawIntBits(cells[i]);
        sums[row] += key * bits;
        nan |= signIfNaN(bits);
      }
    }
    for (int i = 0; nan < 0 && i < rows * width; i++) {
      sums[i / width] += keys[i % width] * toCommonNaN(cells[i]);
    }
  }

  static void addRows(long[] sums, int rows, long[] keys, long[] cells) {
    for (int column = 0; column < keys.length; column++) {
      long key = keys[column];
      for (int row = 0, i = column; row < rows; row++, i += keys.length) {
        sums[row] += key * fold(cells[i]);
      }
    }
  }

  static void addRows(long[] sums, int rows, long[] keys, double[] cells) {
    for (int column = 0; column < keys.length; column++) {
      long key = keys[column];
      for (int row = 0, i = column; row < rows; row++, i += keys.length) {
        sums[row] += key * fold(Double.doubleToLongBits(cells[i]));
      }
    }
  }

  /** Returns the sum of {@code count} elements of an array of primitives, each with its key. */
  static long ofRange(Object array, int from, int count, long[] keys) {
    long sum = 0;
    if (array instanceof float[] floats) {
      int nan = 0;
      for (int i = 0; i < count; i++) {
        int bits = Float.floatToRawIntBits(floats[from + i]);
        sum += keys[i] * bits;
        nan |= signIfNaN(bits);
      }
      for (int i = 0; nan < 0 && i < count; i++) {
        sum += keys[i] * toCommonNaN(floats[from + i]);
      }
    } else if (array instanceof int[] ints) {
      for (int i = 0; i < count; i++) {
        sum += keys[i] * ints[from + i];
      }
    } else if (array instanceof byte[] bytes) {
      for (int i = 0; i < count; i++) {
        sum += keys[i] * bytes[from + i];
      }
    } else {
      for (int i = 0; i < count; i++) {
        sum += keys[i] * fold(PrimitiveArrays.bits(array, from + i));
      }
    }
    return sum;
  }

  /** Returns a negative number for the bits of a NaN. It is quicker than a comparison of floats. */
  private static int signIfNaN(int bits) {
    return (bits & 0x7FFFFFFF) + 0x7FFFFF;
  }

  /** Returns what must be added to a float's own bits to get those that all NaNs share. */
  private static long toCommonNaN(float value) {
    return (long) Float.floatToIntBits(value) - Float.floatToRawIntBits(value);
  }

  /** A product keeps only the low bits, so two changes to high bits alone could cancel. */
  private static long fold(long bits) {
    return bits ^ (bits >>> 32);
  }
}
