package game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/** Prints a digest of each operation that Midtick's plugin corrects, over odd and plain numbers. */
public final class Arithmetic {
  private static final double[] ODD = {
    0,
    0.5,
    1,
    1.5,
    2.5,
    0.49999997f,
    0.49999999999999994,
    8388609,
    0x1p52 + 1,
    3e9,
    1e30,
    1e-42,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  private Arithmetic() {}

  public static void print() {
    print("float -", (a, b) -> -(float) a);
    print("double -", (a, b) -> -a);
    print("zeros", (a, b) -> Math.copySign(1, a > b ? -0.0 : 0.0) / (b * 0 + -0.0) + 1 / (a + 0.0));
    print("order", (a, b) -> (a < b ? 1 : 0) + (!(a >= b) ? 2 : 0) + ((float) a != b ? 4 : 0));
    print("casts", (a, b) -> (int) a + (double) (long) (float) b);
    print("float %", (a, b) -> (float) a % (float) b);
    print("double %", (a, b) -> a % b);
    print("round float", (a, b) -> Math.round((float) a));
    print("round double", (a, b) -> Math.round(a));
    print("rint", (a, b) -> Math.rint(a));
    print("toRadians", (a, b) -> Math.toRadians(a));
    print("toDegrees", (a, b) -> Math.toDegrees(a));
    print("sin", (a, b) -> StrictMath.sin(a + b));
    print("cos", (a, b) -> StrictMath.cos(a + b));
    print("tan", (a, b) -> StrictMath.tan(a + b));
    print("asin", (a, b) -> StrictMath.asin(a + b));
    print("acos", (a, b) -> StrictMath.acos(a + b));
    print("atan", (a, b) -> StrictMath.atan(a + b));
    print("atan2", StrictMath::atan2);
    print("exp", (a, b) -> StrictMath.exp(a + b));
    print("log", (a, b) -> StrictMath.log(a + b));
    print("log10", (a, b) -> StrictMath.log10(a + b));
    print("pow", StrictMath::pow);
    print("cbrt", (a, b) -> StrictMath.cbrt(a + b));
    print("hypot", StrictMath::hypot);
    print("sinh of 0, which is warned of", (a, b) -> StrictMath.sinh(0));
    Random random = new Random(5);
    print("nextInt", (a, b) -> random.nextInt(9) + random.nextInt(16) + random.nextInt(3 << 29));
    print("nextInt in", (a, b) -> random.nextInt(-3, 9) + random.nextInt(-3 << 29, 3 << 29));
    print("nextLong", (a, b) -> random.nextLong(99) + random.nextLong(-8, 8));
    print(
        "shuffle",
        (a, b) -> {
          List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5));
          Collections.shuffle(cards, random);
          return cards.hashCode();
        });
    print(
        "setSeed",
        (a, b) -> {
          random.setSeed(random.nextInt());
          return random.nextGaussian();
        });
  }

  private static void print(String name, DoubleBinaryOperator operation) {
    List<Double> numbers = new ArrayList<>();
    Random random = new Random(1);
    for (double odd : ODD) {
      numbers.addAll(List.of(odd, -odd, 1000 * random.nextDouble(), -random.nextDouble()));
    }
    long digest = 0;
    for (double a : numbers) {
      for (double b : numbers) {
        long bits = Double.doubleToLongBits(operation.applyAsDouble(a, b));
        digest = digest * 31 + (bits ^ bits >>> 32);
      }
    }
    System.out.println(name + " " + digest);
  }
}
