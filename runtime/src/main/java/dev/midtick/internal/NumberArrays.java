package dev.midtick.internal;

import dev.midtick.internal.array.PrimitiveArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Copies and blends arrays of numbers, of any depth. Arrays whose lengths differ are left alone:
 * their elements cannot be paired.
 */
public final class NumberArrays {
  private NumberArrays() {}

  /** Returns a deep copy of {@code source}, in {@code spare} if that has the right length. */
  public static @Nullable Object copy(@Nullable Object source, @Nullable Object spare) {
    if (source == null) {
      return null;
    }
    int length = PrimitiveArrays.length(source);
    if (!(source instanceof Object[] rows)) {
      return PrimitiveArrays.copy(source, spare);
    }
    Object[] copy;
    if (spare instanceof Object[] old
        && old.length == length
        && old.getClass() == rows.getClass()) {
      copy = old;
    } else {
      copy = Arrays.copyOf(rows, length);
      Arrays.fill(copy, null);
    }
    for (int i = 0; i < length; i++) {
      copy[i] = copy(rows[i], copy[i]);
    }
    return copy;
  }

  /** Writes the numbers of {@code source} into {@code target}. */
  public static void write(@Nullable Object source, @Nullable Object target) {
    int length = commonLength(source, target);
    if (source instanceof Object[] from && target instanceof Object[] to) {
      for (int i = 0; i < length; i++) {
        write(from[i], to[i]);
      }
    } else if (source != null && target != null) {
      System.arraycopy(source, 0, target, 0, length);
    }
  }

  /** Writes the blend into {@code out}, which has the lengths of {@code to}. */
  public static void blend(
      @Nullable Object from, @Nullable Object to, float alpha, Curve curve, @Nullable Object out) {
    int length = commonLength(from, to);
    if (from instanceof Object[] a && to instanceof Object[] b && out instanceof Object[] o) {
      for (int i = 0; i < length; i++) {
        blend(a[i], b[i], alpha, curve, o[i]);
      }
    } else if (from != null && to != null && out != null) {
      int stride = curve.stride() == 0 || alpha == 0 ? length : curve.stride();
      for (int first = 0, end; first < length; first = end) {
        end = first + Math.min(stride, length - first);
        if (alpha != 0 && curve.stride() > 0 && jumps(from, to, first, end, curve)) {
          System.arraycopy(to, first, out, first, end - first);
        } else {
          blendRun(from, to, alpha, curve, out, first, end);
        }
      }
    }
  }

  private static boolean jumps(Object from, Object to, int first, int end, Curve curve) {
    double squared = 0;
    for (int i = first; i < end; i++) {
      squared += Lerp.squaredStep(real(from, i), real(to, i), curve.period());
    }
    return squared > curve.snapAbove() * curve.snapAbove();
  }

  private static void blendRun(
      Object from, Object to, float alpha, Curve curve, Object out, int first, int end) {
    if (from instanceof float[] a && to instanceof float[] b && out instanceof float[] o) {
      for (int i = first; i < end; i++) {
        o[i] = curve.blend(a[i], b[i], alpha);
      }
    } else if (from instanceof double[] a
        && to instanceof double[] b
        && out instanceof double[] o) {
      for (int i = first; i < end; i++) {
        o[i] = curve.blend(a[i], b[i], alpha);
      }
    } else {
      for (int i = first; i < end; i++) {
        setWhole(
            out, i, curve.blend(PrimitiveArrays.bits(from, i), PrimitiveArrays.bits(to, i), alpha));
      }
    }
  }

  /** Returns the square of the longest step that any one element takes. */
  public static double squaredStep(@Nullable Object from, @Nullable Object to, double period) {
    double longest = 0;
    int length = commonLength(from, to);
    for (int i = 0; i < length && from != null && to != null; i++) {
      double step =
          from instanceof Object[] a && to instanceof Object[] b
              ? squaredStep(a[i], b[i], period)
              : Lerp.squaredStep(real(from, i), real(to, i), period);
      longest = Math.max(longest, step);
    }
    return longest;
  }

  private static int commonLength(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return 0;
    }
    int length = PrimitiveArrays.length(a);
    return length == PrimitiveArrays.length(b) ? length : 0;
  }

  private static double real(Object array, int i) {
    if (array instanceof float[] floats) {
      return floats[i];
    }
    return array instanceof double[] doubles ? doubles[i] : (double) PrimitiveArrays.bits(array, i);
  }

  private static void setWhole(Object array, int i, long value) {
    if (array instanceof int[] ints) {
      ints[i] = (int) value;
    } else if (array instanceof long[] longs) {
      longs[i] = value;
    } else if (array instanceof short[] shorts) {
      shorts[i] = (short) value;
    } else {
      ((byte[]) array)[i] = (byte) value;
    }
  }
}
