package dev.midtick.internal;

/**
 * The blend functions. Each returns an end itself when alpha is 0 or 1 or both ends are the same,
 * so a still object never shimmers.
 */
public final class Lerp {
  /** The period of an angle in degrees. */
  public static final double DEGREES = 360;

  /** The period of an angle in radians. */
  public static final double RADIANS = 2 * Math.PI;

  private Lerp() {}

  /** Returns whether two floats have the same bits. */
  public static boolean same(float a, float b) {
    return Float.floatToRawIntBits(a) == Float.floatToRawIntBits(b);
  }

  /** Returns whether two doubles have the same bits. */
  public static boolean same(double a, double b) {
    return Double.doubleToRawLongBits(a) == Double.doubleToRawLongBits(b);
  }

  /** Blends along a line. Where an end is not finite there is no line, and {@code to} is shown. */
  public static float linear(float from, float to, float alpha) {
    // Written as a subtraction, equal ends give themselves, -0.0 too, with no branch on the data.
    float blend = from - (from - to) * alpha;
    if (alpha > 0 && alpha < 1 && Float.isFinite(blend)) {
      return blend;
    }
    return alpha == 0 ? from : alpha == 1 || from == to || !Float.isFinite(blend) ? to : blend;
  }

  /** Blends along a line. Where an end is not finite there is no line, and {@code to} is shown. */
  public static double linear(double from, double to, float alpha) {
    if (alpha == 0) {
      return from;
    }
    double blend = from + (to - from) * alpha;
    return alpha == 1 || from == to || !Double.isFinite(blend) ? to : blend;
  }

  /** Blends along a line, to the nearest integer. */
  public static long linear(long from, long to, float alpha) {
    if (alpha == 1) {
      return to;
    }
    long span = to - from;
    boolean overflows = ((to ^ from) & (to ^ span)) < 0;
    return overflows
        ? Math.round(from + ((double) to - (double) from) * alpha)
        : from + Math.round(span * (double) alpha);
  }

  /** Blends an angle the short way. The result may lie outside the range that the ends use. */
  public static double angle(double from, double to, float alpha, double period) {
    if (alpha == 0) {
      return from;
    }
    double step = shortest(from, to, period);
    return alpha == 1 || from == to || !Double.isFinite(step) ? to : from + step * alpha;
  }

  /** Blends an angle the short way. The result may lie outside the range that the ends use. */
  public static float angle(float from, float to, float alpha, double period) {
    if (alpha > 0 && alpha < 1 && Math.abs(from - to) < (float) (period / 2)) {
      return from - (from - to) * alpha;
    }
    return alpha == 0
        ? from
        : same(from, to) ? to : (float) angle((double) from, to, alpha, period);
  }

  /** Blends an angle the short way, to the nearest integer. */
  public static long angle(long from, long to, float alpha, double period) {
    return alpha == 1
        ? to
        : from + Math.round(shortest((double) from, (double) to, period) * alpha);
  }

  /** Blends the short way, and across the seam stays on {@code [start, start + period)}. */
  public static double wrap(double from, double to, float alpha, double period, double start) {
    double blend = angle(from, to, alpha, period);
    if (!crossesSeam(from, to, alpha, period) || !Double.isFinite(blend)) {
      return blend;
    }
    double inside = blend - period * Math.floor((blend - start) / period);
    return inside >= start && inside < start + period ? inside : start;
  }

  /** Blends the short way, and across the seam stays on {@code [start, start + period)}. */
  public static float wrap(float from, float to, float alpha, double period, double start) {
    if (!crossesSeam(from, to, alpha, period)) {
      return angle(from, to, alpha, period);
    }
    float blend = (float) wrap((double) from, to, alpha, period, start);
    return blend >= start + period && Float.isFinite(blend) ? (float) start : blend;
  }

  /** Blends likewise, to the nearest integer. */
  public static long wrap(long from, long to, float alpha, double period, double start) {
    if (!crossesSeam((double) from, (double) to, alpha, period)) {
      return linear(from, to, alpha);
    }
    long blend = Math.round(wrap((double) from, (double) to, alpha, period, start));
    return blend >= start + period || blend < start ? (long) Math.ceil(start) : blend;
  }

  private static boolean crossesSeam(double from, double to, float alpha, double period) {
    return alpha != 0 && alpha != 1 && Math.abs(to - from) > period / 2;
  }

  /** Blends along a line, unless that would pass through 0. */
  public static float scale(float from, float to, float alpha) {
    return flips(from, to, alpha) ? to : linear(from, to, alpha);
  }

  /** Blends along a line, unless that would pass through 0. */
  public static double scale(double from, double to, float alpha) {
    return flips(from, to, alpha) ? to : linear(from, to, alpha);
  }

  /** Blends along a line, unless that would pass through 0. */
  public static long scale(long from, long to, float alpha) {
    return flips((double) from, (double) to, alpha) ? to : linear(from, to, alpha);
  }

  private static boolean flips(double from, double to, float alpha) {
    return alpha != 0 && (from < 0 ? to > 0 : from > 0 && to < 0);
  }

  /** Blends each byte of a packed colour on its own. */
  public static int argb(int from, int to, float alpha) {
    int blend = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      long channel = linear((long) (from >>> shift & 0xff), to >>> shift & 0xff, alpha);
      blend |= (int) Math.max(0, Math.min(0xff, channel)) << shift;
    }
    return blend;
  }

  /**
   * Returns one end's weight in a spherical blend of two rotations along the shorter arc.
   *
   * @param dot the dot product of the two quaternions
   * @param forTo whether to return the weight of {@code to}
   */
  public static double arcWeight(double dot, float alpha, boolean forTo) {
    double share = forTo ? alpha : 1.0 - alpha;
    if (alpha == 0 || alpha == 1) {
      return share;
    }
    double angle = Math.acos(Math.min(1, Math.abs(dot)));
    double weight = angle < 1e-4 ? share : Math.sin(share * angle) / Math.sin(angle);
    return forTo && dot < 0 ? -weight : weight;
  }

  /** Returns one component of a blend with the weights from {@link #arcWeight}. */
  public static double weigh(double from, double to, double fromWeight, double toWeight) {
    return toWeight == 0 ? from : fromWeight == 0 ? to : from * fromWeight + to * toWeight;
  }

  /** Returns the signed distance, the short way round if {@code period} is above 0. */
  public static double step(double from, double to, double period) {
    return period > 0 ? shortest(from, to, period) : to - from;
  }

  /** Returns the square of {@link #step}. */
  public static double squaredStep(double from, double to, double period) {
    double step = step(from, to, period);
    return from == to ? 0 : step * step;
  }

  private static double shortest(double from, double to, double period) {
    double step = to - from;
    return Math.abs(step) <= period / 2 ? step : step - period * Math.rint(step / period);
  }
}
