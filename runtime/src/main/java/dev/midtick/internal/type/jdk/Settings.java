package dev.midtick.internal.type.jdk;

import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the settings of the JDK's containers. */
final class Settings {
  private Settings() {}

  /** Returns a capacity or a length. */
  static int number(@Nullable Object settings) {
    return (Integer) Objects.requireNonNull(settings);
  }

  @SuppressWarnings("unchecked") // A copy holds the same types as its source.
  static @Nullable Comparator<@Nullable Object> comparator(@Nullable Object settings) {
    return (Comparator<@Nullable Object>) settings;
  }

  /**
   * Returns whether two comparators may sort alike. A constructor makes a new one for each
   * instance, so only the classes can be compared; a copy checks the order once it is filled.
   */
  static boolean maySortAlike(@Nullable Object a, @Nullable Object b) {
    return (a == null || b == null) ? (a == null && b == null) : a.getClass() == b.getClass();
  }
}
