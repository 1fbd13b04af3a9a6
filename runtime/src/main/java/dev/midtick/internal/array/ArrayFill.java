package dev.midtick.internal.array;

import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code Arrays.setAll}, which Android lacks before API 24 even with library desugaring. */
public final class ArrayFill {
  private ArrayFill() {}

  /** Sets each element to what a function gives for its index. */
  public static <T extends @Nullable Object> void setAll(
      T[] array, IntFunction<? extends T> element) {
    for (int i = 0; i < array.length; i++) {
      array[i] = element.apply(i);
    }
  }

  /** The same for {@code int}s. */
  public static void setAll(int[] array, IntUnaryOperator element) {
    for (int i = 0; i < array.length; i++) {
      array[i] = element.applyAsInt(i);
    }
  }

  /** The same for {@code long}s. */
  public static void setAll(long[] array, IntToLongFunction element) {
    for (int i = 0; i < array.length; i++) {
      array[i] = element.applyAsLong(i);
    }
  }
}
