package dev.midtick.teavm.strict;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class StrictFunctionsTest {
  private static final int TRIES = Integer.getInteger("tries", 200_000);
  private static final double[] EDGES = {
    0,
    0.5,
    1,
    2,
    3,
    0.975,
    0x1p-27,
    0x1p31,
    0x1p53,
    709.782712893384,
    745.1332191019411,
    1024,
    1075,
    0x1.6ac5b262ca1ffp849,
    Double.MIN_VALUE,
    Double.MIN_NORMAL,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  @TestFactory
  Stream<DynamicTest> eachGivesTheBitsOfStrictMath() {
    return Stream.of(
        unary("sin", Trigonometry::sin, StrictMath::sin),
        unary("cos", Trigonometry::cos, StrictMath::cos),
        unary("tan", Trigonometry::tan, StrictMath::tan),
        unary("asin", InverseTrigonometry::asin, StrictMath::asin),
        unary("acos", InverseTrigonometry::acos, StrictMath::acos),
        unary("atan", InverseTrigonometry::atan, StrictMath::atan),
        binary("atan2", InverseTrigonometry::atan2, StrictMath::atan2),
        unary("exp", Logarithms::exp, StrictMath::exp),
        unary("log", Logarithms::log, StrictMath::log),
        unary("log10", Logarithms::log10, StrictMath::log10),
        binary("pow", Powers::pow, StrictMath::pow),
        unary("cbrt", Roots::cbrt, StrictMath::cbrt),
        binary("hypot", Roots::hypot, StrictMath::hypot));
  }

  private static DynamicTest unary(String name, DoubleUnaryOperator ours, DoubleUnaryOperator jdk) {
    return binary(name, (a, b) -> ours.applyAsDouble(a), (a, b) -> jdk.applyAsDouble(a));
  }

  private static DynamicTest binary(
      String name, DoubleBinaryOperator ours, DoubleBinaryOperator jdk) {
    return DynamicTest.dynamicTest(
        name,
        () -> {
          Random random = new Random(1);
          for (int i = 0; i < TRIES; i++) {
            double a = number(random);
            double b = number(random);
            double actual = ours.applyAsDouble(a, b);
            double expected = jdk.applyAsDouble(a, b);
            if (Double.compare(actual, expected) != 0) {
              assertWithMessage("%s of %s, %s", name, a, b).that(actual).isEqualTo(expected);
            }
          }
        });
  }

  /** Draws from all doubles, from those of games, and from around the edges of the algorithms. */
  private static double number(Random random) {
    double edge = EDGES[random.nextInt(EDGES.length)];
    double nearOne = 1 + Math.scalb(random.nextDouble() - 0.5, -random.nextInt(54));
    double size =
        switch (random.nextInt(7)) {
          case 0 -> Double.longBitsToDouble(random.nextLong() >>> random.nextInt(16));
          case 1 -> Math.scalb(random.nextDouble(), random.nextInt(-35, 70));
          case 2 -> edge;
          case 3 -> edge * nearOne;
          case 4 -> random.nextInt(1 << random.nextInt(30)) * Math.PI / 2 * nearOne;
          case 5 -> random.nextInt(1100);
          default -> 3 * random.nextDouble();
        };
    return random.nextBoolean() ? size : -size;
  }
}
