package dev.midtick.internal;

import org.jspecify.annotations.Nullable;

/** How one number is blended: the run-time form of an {@code @Interpolate}'s options. */
public final class Curve {
  /** Along a line. */
  public static final Curve LINEAR = new Curve(Style.LINEAR, 0, null, null);

  /** Along a line that does not pass through 0. */
  public static final Curve SCALE = new Curve(Style.SCALE, 0, null, null);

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
    SCALE,
    ANGLE,
    WRAP,
    ARGB,
    PROMISES
  }

  private final Style style;
  private final double period;
  private final @Nullable Real real;
  private final @Nullable Whole whole;
  private final double start;
  private final int stride;
  private final double snapAbove;

  private Curve(Style style, double period, @Nullable Real real, @Nullable Whole whole) {
    this(style, period, real, whole, 0, 0, Double.POSITIVE_INFINITY);
  }

  private Curve(
      Style style,
      double period,
      @Nullable Real real,
      @Nullable Whole whole,
      double start,
      int stride,
      double snapAbove) {
    this.start = start;
    this.stride = stride;
    this.snapAbove = snapAbove;
    this.style = style;
    this.period = period;
    this.real = real;
    this.whole = whole;
  }

  /** The short way round a circle of {@code period}. */
  public static Curve angle(double period) {
    return new Curve(Style.ANGLE, period, null, null);
  }

  /** The short way round a range of {@code period} from {@code start}. */
  public static Curve wrap(double period, double start) {
    return new Curve(Style.WRAP, period, null, null, start, 0, Double.POSITIVE_INFINITY);
  }

  /** Through the user's function. */
  public static Curve real(Real function) {
    return new Curve(Style.LINEAR, 0, function, null);
  }

  /** Through the user's function. */
  public static Curve whole(Whole function) {
    return new Curve(Style.LINEAR, 0, null, function);
  }

  /** Returns this curve for an array in which each run of {@code stride} elements snaps alone. */
  public Curve inRuns(int stride, double snapAbove) {
    return new Curve(style, period, real, whole, start, stride, snapAbove);
  }

  /** Returns how many elements of an array snap together, or 0 if only its object does. */
  public int stride() {
    return stride;
  }

  /** Returns the longest move of such a run that is blended. */
  public double snapAbove() {
    return snapAbove;
  }

  /** Returns where the range of a wrapped value starts, or NaN if the value is not wrapped. */
  public double wrapFrom() {
    return style == Style.WRAP ? start : Double.NaN;
  }

  /** Returns the length of the circle that the value lives on, or 0 for a line. */
  public double period() {
    return period;
  }

  /** Returns whether the curve is a plain line, in an array with a stride too. */
  public boolean isLinear() {
    return style == Style.LINEAR && !isUsers();
  }

  /** Returns whether a change of sign snaps the value. */
  public boolean isScale() {
    return style == Style.SCALE;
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
      case WRAP -> Lerp.wrap(from, to, alpha, period, start);
      case SCALE -> Lerp.scale(from, to, alpha);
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
      case WRAP -> Lerp.wrap(from, to, alpha, period, start);
      case SCALE -> Lerp.scale(from, to, alpha);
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
      case WRAP -> Lerp.wrap(from, to, alpha, period, start);
      case SCALE -> Lerp.scale(from, to, alpha);
      case ARGB -> Lerp.argb((int) from, (int) to, alpha);
      case PROMISES -> alpha == 0 ? from : alpha == 1 ? to : 0;
    };
  }
}
