package dev.midtick.teavm;

import dev.midtick.teavm.strict.InverseTrigonometry;
import dev.midtick.teavm.strict.Logarithms;
import dev.midtick.teavm.strict.Powers;
import dev.midtick.teavm.strict.Roots;
import dev.midtick.teavm.strict.Trigonometry;

/** The functions of {@link StrictMath} with the JVM's results, in place of the browser's. */
final class StrictMathMethods {
  private StrictMathMethods() {}

  public static double sin(double x) {
    return Trigonometry.sin(x);
  }

  public static double cos(double x) {
    return Trigonometry.cos(x);
  }

  public static double tan(double x) {
    return Trigonometry.tan(x);
  }

  public static double asin(double x) {
    return InverseTrigonometry.asin(x);
  }

  public static double acos(double x) {
    return InverseTrigonometry.acos(x);
  }

  public static double atan(double x) {
    return InverseTrigonometry.atan(x);
  }

  public static double atan2(double y, double x) {
    return InverseTrigonometry.atan2(y, x);
  }

  public static double exp(double x) {
    return Logarithms.exp(x);
  }

  public static double log(double x) {
    return Logarithms.log(x);
  }

  public static double log10(double x) {
    return Logarithms.log10(x);
  }

  public static double pow(double x, double y) {
    return Powers.pow(x, y);
  }

  public static double cbrt(double x) {
    return Roots.cbrt(x);
  }

  public static double hypot(double x, double y) {
    return Roots.hypot(x, y);
  }
}
