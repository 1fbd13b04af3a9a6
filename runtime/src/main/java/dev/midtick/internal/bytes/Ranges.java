package dev.midtick.internal.bytes;

import java.io.IOException;

/** Checks of the numbers in a file. Each returns its number, or throws and names it. */
public final class Ranges {
  private Ranges() {}

  /** Checks that a number is within a format's limits. */
  public static long within(String what, long value, long least, long most) throws IOException {
    if (value < least || value > most) {
      throw outside(what, value, least, most);
    }
    return value;
  }

  private static IOException outside(String what, long value, long least, long most) {
    return new IOException(
        what + " is " + value + ", but the format allows " + least + " to " + most);
  }

  /** Checks that a number is neither infinite nor NaN. */
  public static float finite(String what, float value) throws IOException {
    if (!Float.isFinite(value)) {
      throw new IOException(what + " is " + value + ", but must be finite");
    }
    return value;
  }
}
