package dev.midtick.teavm;

/** The methods of {@link Math} that have one right result, which TeaVM's own do not give. */
final class MathMethods {
  /** From here on, every double is a whole number. */
  private static final double WHOLE = 0x1p52;

  private MathMethods() {}

  /** Rounds a half upwards, where TeaVM rounds it away from 0. */
  public static int round(float value) {
    return (int) Math.floor(value + 0.5);
  }

  /** Rounds a half upwards, where TeaVM rounds it away from 0. */
  public static long round(double value) {
    double below = Math.floor(value);
    return (long) (value - below >= 0.5 ? below + 1 : below);
  }

  /** Rounds a half to the even side. */
  public static double rint(double value) {
    double size = Math.abs(value);
    return size < WHOLE ? Math.copySign(size + WHOLE - WHOLE, value) : value;
  }

  /** Rounds once, where TeaVM rounds twice. */
  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  /** Rounds once, where TeaVM rounds twice. */
  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }
}
