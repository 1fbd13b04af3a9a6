package dev.midtick.internal.doctor.heap;

import dev.midtick.internal.platform.Unportable;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Compares and shows what a slot holds, without calling any of the game's code. */
@Unportable("The doctor needs a desktop JVM.")
final class Values {
  private static final int LONGEST = 40;

  private Values() {}

  /** Returns whether an object is a string or a primitive's box. */
  static boolean isPlain(@Nullable Object value) {
    return value instanceof String
        || value instanceof Boolean
        || value instanceof Character
        || (value instanceof Number && value.getClass().getName().startsWith("java.lang."));
  }

  @SuppressWarnings("ReferenceEquality") // Any other object is watched by its identity.
  static boolean same(@Nullable Object a, @Nullable Object b) {
    return a == b || (a != null && isPlain(a) && a.equals(b));
  }

  static boolean allMatch(
      @Nullable Object[] a,
      @Nullable Object[] b,
      BiPredicate<@Nullable Object, @Nullable Object> match) {
    boolean all = a.length == b.length;
    for (int i = 0; all && i < a.length; i++) {
      all = match.test(a[i], b[i]);
    }
    return all;
  }

  static String show(@Nullable Object value) {
    if (value instanceof String text) {
      return '"' + (text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text) + '"';
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    return value == null || isPlain(value)
        ? String.valueOf(value)
        : "a " + nameOf(value.getClass());
  }

  /** Returns a class's name without its package. A lambda's own name differs from run to run. */
  static String nameOf(Class<?> type) {
    String name = type.getTypeName();
    return type.isSynthetic()
        ? "lambda"
        : name.substring(
            Math.max(name.lastIndexOf('.'), type.isAnonymousClass() ? 0 : name.lastIndexOf('$'))
                + 1);
  }
}
