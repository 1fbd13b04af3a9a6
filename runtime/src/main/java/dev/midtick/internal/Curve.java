package dev.midtick.internal;

import org.jspecify.annotations.Nullable;

/** How one number is blended: the run-time form of an {@code @Interpolate}'s options. */
public final class Curve {
  /** Along a line. */
  public static final Curve LINEAR = new Curve(Style.LINEAR, 0, null, null);

  /** Each byte of a colour on its own. */
  public static final Curve ARGB = new Curve(Style.ARGB, 0, null, null);

  /** Flags that promise something of other numbers, which need not hold in between. */
  public static final Curve PROMISES = new Curve(Style.PROMISES, 0, null, null);

  /** A user's function on floats or doubles. */
  public interface Real {
    /** Returns the value {@code alpha} of the way. */
    double blend(double from, double to, float alpha);
  }

  /** A user's function on integers. */
  public interface Whole {
    /** Returns the value {@code alpha} of the way. */
    long blend(long from, long to, float alpha);
  }

  private enum Style {
    LINEAR,
    ANGLE,
    WRAP,
    ARGB,
    PROMISES
  }

  private final Style style;
  private final double period;
  private final @Nullable Real real;
  private final @Nullable Whole whole;

  private Curve(Style style, double period, @Nullable Real real, @Nullable Whole whole) {
    this.style = style;
    this.period = period;
    this.real = real;
    this.whole = whole;
  }

  /** The short way round a circle of {@code period}. */
  public static Curve angle(double period) {
    return new Curve(Style.ANGLE, period, null, null);
  }

  /** The short way round, staying on {@code [0, period)}. */
  public static Curve wrap(double period) {
    return new Curve(Style.WRAP, period, null, null);
  }

  /** Through the user's function. */
  public static Curve real(Real function) {
    return new Curve(Style.LINEAR, 0, function, null);
  }

  /** Through the user's function. */
  public static Curve whole(Whole function) {
    return new Curve(Style.LINEAR, 0, null, function);
  }

  /** Returns the length of the circle that the value lives on, or 0 for a line. */
  public double period() {
    return period;
  }

  /** Returns whether the curve is a user's function. */
  public boolean isUsers() {
    return real != null || whole != null;
  }

  /** Blends floats. */
  public float blend(float from, float to, float alpha) {
    if (real != null && alpha != 0 && alpha != 1 && !Lerp.same(from, to)) {
      return (float) real.blend(from, to, alpha);
    }
    return switch (style) {
      case LINEAR, ARGB, PROMISES -> Lerp.linear(from, to, alpha);
      case ANGLE -> Lerp.angle(from, to, alpha, period);
      case WRAP -> Lerp.wrap(from, to, alpha, period);
    };
  }

  /**
   * Blends one column of the paired rows into {@code to}. The common curves have their own loops.
   */
  public void blendColumn(
      float[] from, float[] to, float alpha, int column, int width, boolean[] paired, int rows) {
    if (style == Style.LINEAR && real == null) {
      for (int row = 0, i = column; row < rows; row++, i += width) {
        if (paired[row]) {
          to[i] = Lerp.linear(from[i], to[i], alpha);
        }
      }
    } else if (style == Style.ANGLE) {
      for (int row = 0, i = column; row < rows; row++, i += width) {
        if (paired[row]) {
          to[i] = Lerp.angle(from[i], to[i], alpha, period);
        }
      }
    } else {
      for (int row = 0, i = column; row < rows; row++, i += width) {
        if (paired[row]) {
          to[i] = blend(from[i], to[i], alpha);
        }
      }
    }
  }

  /** Blends doubles. */
  public double blend(double from, double to, float alpha) {
    if (real != null && alpha != 0 && alpha != 1 && !Lerp.same(from, to)) {
      return real.blend(from, to, alpha);
    }
    return switch (style) {
      case LINEAR, ARGB, PROMISES -> Lerp.linear(from, to, alpha);
      case ANGLE -> Lerp.angle(from, to, alpha, period);
      case WRAP -> Lerp.wrap(from, to, alpha, period);
    };
  }

  /** Blends integers. */
  public long blend(long from, long to, float alpha) {
    if (whole != null && alpha != 0 && alpha != 1 && from != to) {
      return whole.blend(from, to, alpha);
    }
    return switch (style) {
      case LINEAR -> Lerp.linear(from, to, alpha);
      case ANGLE -> Lerp.angle(from, to, alpha, period);
      case WRAP -> Lerp.wrap(from, to, alpha, period);
      case ARGB -> Lerp.argb((int) from, (int) to, alpha);
      case PROMISES -> alpha == 0 ? from : alpha == 1 ? to : 0;
    };
  }
}
