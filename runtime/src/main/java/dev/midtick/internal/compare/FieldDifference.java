package dev.midtick.internal.compare;

import dev.midtick.internal.track.FieldPath;
import org.jspecify.annotations.Nullable;

/**
 * One place in which two saved states differ.
 *
 * @param first what the first holds there: a boxed primitive, a value or a description
 * @param second what the second holds there
 */
public record FieldDifference(FieldPath place, @Nullable Object first, @Nullable Object second) {
  /** Returns the way from the root to the place. */
  public String path() {
    return place.toString();
  }

  @Override
  public String toString() {
    String path = path();
    return (path.isEmpty() ? "the root" : path) + ": " + first + " versus " + second;
  }
}
