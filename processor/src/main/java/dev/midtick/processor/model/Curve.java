package dev.midtick.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * How a number, or an immutable object, is blended.
 *
 * @param period the length of the circle, for {@code WRAP}
 * @param start where its range starts
 * @param function the user's function, for {@code CUSTOM}
 * @param stride how many elements of an array snap together, or 0 if only its object does
 * @param snapAbove the longest move of such a run that is blended
 */
public record Curve(
    Style style,
    double period,
    double start,
    @Nullable UserFunction function,
    int stride,
    double snapAbove) {
  /** Along a line. */
  public static final Curve LINEAR = of(Style.LINEAR);

  /** Returns a curve that needs no settings. */
  public static Curve of(Style style) {
    return new Curve(style, 0, 0, null, 0, 0);
  }

  /** Returns the curve through a user's function. */
  public static Curve of(UserFunction function) {
    return new Curve(Style.CUSTOM, 0, 0, function, 0, 0);
  }

  /** Returns the short way round a range. */
  public static Curve wrap(double period, double start) {
    return new Curve(Style.WRAP, period, start, null, 0, 0);
  }

  /** Returns this curve for an array whose runs snap alone. */
  public Curve inRuns(int stride, double snapAbove) {
    return new Curve(style, period, start, function, stride, snapAbove);
  }

  /** The kinds of curve. */
  public enum Style {
    /** Along a line. */
    LINEAR,
    /** Along a line that does not pass through 0. */
    SCALE,
    /** An angle in degrees. */
    DEGREES,
    /** An angle in radians. */
    RADIANS,
    /** The short way round a range. */
    WRAP,
    /** A packed colour. */
    ARGB,
    /** Flags that promise something of other numbers, which need not hold in between. */
    PROMISES,
    /** The user's function. */
    CUSTOM
  }

  /** A static method {@code type name(type, type, float)}. */
  public record UserFunction(TypeRef owner, String name, TypeRef type, Visibility visibility) {
    /** Returns whether code in the package {@code from} can call it. */
    public boolean isDirectFrom(String from) {
      return owner.isVisibleFrom(from)
          && type.isVisibleFrom(from)
          && visibility.reaches(owner.packageName(), from);
    }
  }
}
