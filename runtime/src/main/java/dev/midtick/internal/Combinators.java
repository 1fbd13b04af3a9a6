package dev.midtick.internal;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Tells woven code whether a call such as {@code a.andThen(b)} has hidden state in the JDK. */
public final class Combinators {
  private Combinators() {}

  /** Returns whether {@code combined} is the JDK's own object, and {@code part} may be state. */
  public static boolean hides(@Nullable Object combined, @Nullable Object part) {
    if (combined == null || part == null || !isOfJdk(combined)) {
      return false;
    }
    // A lambda that is not woven captures nothing, or is shared anyway.
    return part instanceof OpenFields
        || !(part.getClass().isSynthetic() || (part instanceof Comparator && isOfJdk(part)));
  }

  private static boolean isOfJdk(Object object) {
    return object.getClass().getName().startsWith("java.");
  }
}
