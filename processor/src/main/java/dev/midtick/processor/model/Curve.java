package dev.midtick.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * How a number, or an immutable object, is blended.
 *
 * @param period the length of the circle, for {@code WRAP}
 * @param function the user's function, for {@code CUSTOM}
 */
public record Curve(Style style, double period, @Nullable UserFunction function) {
  /** Along a line. */
  public static final Curve LINEAR = new Curve(Style.LINEAR, 0, null);

  /** The kinds of curve. */
  public enum Style {
    /** Along a line. */
    LINEAR,
    /** An angle in degrees. */
    DEGREES,
    /** An angle in radians. */
    RADIANS,
    /** The short way round {@code [0, period)}. */
    WRAP,
    /** A packed colour. */
    ARGB,
    /** Flags that promise something of other numbers, which need not hold in between. */
    PROMISES,
    /** The user's function. */
    CUSTOM
  }

  /** A static method {@code type name(type, type, float)}. */
  public record UserFunction(TypeRef owner, String name, TypeRef type) {}
}
