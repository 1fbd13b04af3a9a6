package dev.midtick.internal.array;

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
    // A copy whose type the compiler knows starts sooner, which shows on short arrays.
    if (source instanceof float[] a && target instanceof float[] b && a.length == b.length) {
      System.arraycopy(a, 0, b, 0, a.length);
    } else if (source instanceof int[] a && target instanceof int[] b && a.length == b.length) {
      System.arraycopy(a, 0, b, 0, a.length);
    } else if (target != null
        && target.getClass() == source.getClass()
        && length(target) == length(source)) {
      System.arraycopy(source, 0, target, 0, length(source));
    } else {
      return false;
    }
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
