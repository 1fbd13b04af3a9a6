package dev.midtick.internal.array;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What {@code java.lang.reflect.Array} offers, without reflection. */
public final class PrimitiveArrays {
  private PrimitiveArrays() {}

  /** Returns whether {@code type} is an array of a primitive. */
  public static boolean isOne(Class<?> type) {
    return type.isArray() && type.getComponentType().isPrimitive();
  }

  /** Returns the length of any array. */
  public static int length(Object array) {
    if (array instanceof float[] a) {
      return a.length;
    } else if (array instanceof int[] a) {
      return a.length;
    } else if (array instanceof double[] a) {
      return a.length;
    } else if (array instanceof long[] a) {
      return a.length;
    } else if (array instanceof byte[] a) {
      return a.length;
    } else if (array instanceof boolean[] a) {
      return a.length;
    } else if (array instanceof short[] a) {
      return a.length;
    }
    return array instanceof char[] a ? a.length : ((Object[]) array).length;
  }

  /** Copies into {@code target} and returns true, if that has the same type and length. */
  public static boolean copyInto(Object source, @Nullable Object target) {
    if (target == null
        || target.getClass() != source.getClass()
        || length(target) != length(source)) {
      return false;
    }
    copy(source, 0, target, 0, length(source));
    return true;
  }

  /** Returns a copy of {@code source}, in {@code spare} if that has the same type and length. */
  public static Object copy(Object source, @Nullable Object spare) {
    return spare != null && copyInto(source, spare) ? spare : duplicate(source);
  }

  private static Object duplicate(Object source) {
    if (source instanceof float[] a) {
      return a.clone();
    } else if (source instanceof int[] a) {
      return a.clone();
    } else if (source instanceof double[] a) {
      return a.clone();
    } else if (source instanceof long[] a) {
      return a.clone();
    } else if (source instanceof byte[] a) {
      return a.clone();
    } else if (source instanceof boolean[] a) {
      return a.clone();
    }
    return source instanceof short[] a ? a.clone() : ((char[]) source).clone();
  }

  /** Returns a new array of a class such as {@code float[]}. */
  public static Object ofClass(Class<?> type, int length) {
    if (type == float[].class) {
      return new float[length];
    } else if (type == int[].class) {
      return new int[length];
    } else if (type == double[].class) {
      return new double[length];
    } else if (type == long[].class) {
      return new long[length];
    } else if (type == byte[].class) {
      return new byte[length];
    } else if (type == boolean[].class) {
      return new boolean[length];
    }
    return type == short[].class ? new short[length] : new char[length];
  }

  /** Copies a range between two arrays of one type. */
  public static void copy(Object source, int from, Object target, int to, int length) {
    // A copy whose type the compiler knows starts sooner, which shows on short arrays.
    if (source instanceof float[] a) {
      System.arraycopy(a, from, (float[]) target, to, length);
    } else if (source instanceof int[] a) {
      System.arraycopy(a, from, (int[]) target, to, length);
    } else {
      System.arraycopy(source, from, target, to, length);
    }
  }

  /**
   * Returns whether a range of {@code a} equals the start of {@code b}, an array of the same type.
   * All NaNs count as equal; see {@link #sameBits}.
   */
  public static boolean same(Object a, int from, Object b, int length) {
    if (a instanceof float[] array) {
      return ArrayRanges.equal(array, from, (float[]) b, length);
    } else if (a instanceof int[] array) {
      return ArrayRanges.equal(array, from, (int[]) b, length);
    } else if (a instanceof double[] array) {
      return ArrayRanges.equal(array, from, (double[]) b, length);
    } else if (a instanceof long[] array) {
      return ArrayRanges.equal(array, from, (long[]) b, length);
    } else if (a instanceof byte[] array) {
      return ArrayRanges.equal(array, from, (byte[]) b, length);
    } else if (a instanceof boolean[] array) {
      return ArrayRanges.equal(array, from, (boolean[]) b, length);
    }
    return a instanceof short[] array
        ? ArrayRanges.equal(array, from, (short[]) b, length)
        : ArrayRanges.equal((char[]) a, from, (char[]) b, length);
  }

  /** Returns whether one of the first {@code length} elements is a NaN. */
  public static boolean hasNaN(Object array, int length) {
    if (array instanceof float[] floats) {
      for (int i = 0; i < length; i++) {
        if (Float.isNaN(floats[i])) {
          return true;
        }
      }
    } else if (array instanceof double[] doubles) {
      for (int i = 0; i < length; i++) {
        if (Double.isNaN(doubles[i])) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns whether ranges that are the {@link #same} also have the same NaNs, which differ where a
   * game packs other data into floats.
   */
  public static boolean sameBits(Object a, int from, Object b, int length) {
    long differing = 0;
    if (a instanceof float[] first && b instanceof float[] second) {
      for (int i = 0; i < length; i++) {
        differing |= Float.floatToRawIntBits(first[from + i]) ^ Float.floatToRawIntBits(second[i]);
      }
    } else if (a instanceof double[] first && b instanceof double[] second) {
      for (int i = 0; i < length; i++) {
        differing |=
            Double.doubleToRawLongBits(first[from + i]) ^ Double.doubleToRawLongBits(second[i]);
      }
    }
    return differing == 0;
  }

  /** Sets one element from what {@link #bits} returns. */
  public static void setBits(Object array, int i, long bits) {
    if (array instanceof int[] a) {
      a[i] = (int) bits;
    } else if (array instanceof char[] a) {
      a[i] = (char) bits;
    } else if (array instanceof long[] a) {
      a[i] = bits;
    } else if (array instanceof short[] a) {
      a[i] = (short) bits;
    } else if (array instanceof byte[] a) {
      a[i] = (byte) bits;
    } else if (array instanceof float[] a) {
      a[i] = Float.intBitsToFloat((int) bits);
    } else if (array instanceof double[] a) {
      a[i] = Double.longBitsToDouble(bits);
    } else {
      // ProGuard would merge a plain store with the one for bytes, into code that does not verify.
      Arrays.fill((boolean[]) array, i, i + 1, bits != 0);
    }
  }

  /** Returns one element as bits. All NaNs give the same bits. */
  public static long bits(Object array, int i) {
    if (array instanceof float[] a) {
      return Float.floatToIntBits(a[i]);
    } else if (array instanceof int[] a) {
      return a[i];
    } else if (array instanceof double[] a) {
      return Double.doubleToLongBits(a[i]);
    } else if (array instanceof long[] a) {
      return a[i];
    } else if (array instanceof byte[] a) {
      return a[i];
    } else if (array instanceof boolean[] a) {
      return a[i] ? 1 : 0;
    }
    return array instanceof short[] a ? a[i] : ((char[]) array)[i];
  }
}
