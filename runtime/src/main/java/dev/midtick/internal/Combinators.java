package dev.midtick.internal;

import dev.midtick.internal.platform.BinaryNames;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Tells woven code whether a call such as {@code a.andThen(b)} has hidden state in the JDK. */
public final class Combinators {
  private Combinators() {}

  /** Returns whether a result is the JDK's own object, and not one of its constants. */
  @SuppressWarnings("ReferenceEquality") // They are singletons.
  public static boolean hidesParts(@Nullable Object combined) {
    return combined != null
        && isOfJdk(combined)
        && combined != Comparator.<String>naturalOrder()
        && combined != Comparator.<String>reverseOrder();
  }

  /** Returns whether snapshots must follow a part. */
  public static boolean mayBeState(@Nullable Object part) {
    if (part == null || part instanceof SharedClosure) {
      return false;
    }
    // A lambda that is not woven is shared.
    return part instanceof OpenFields
        || !(part.getClass().isSynthetic() || (part instanceof Comparator && isOfJdk(part)));
  }

  private static boolean isOfJdk(Object object) {
    return BinaryNames.isOfJdk(object.getClass());
  }
}
