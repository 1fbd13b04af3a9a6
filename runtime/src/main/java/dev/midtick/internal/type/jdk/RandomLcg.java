package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.UnsupportedStateException;
import java.util.Random;

/** The arithmetic that the contract of {@link Random} prescribes, forwards and backwards. */
public final class RandomLcg {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long INVERSE = 0xDFE05BCB1365L;
  private static final long INCREMENT = 0xB;
  private static final long MASK = (1L << 48) - 1;

  private RandomLcg() {}

  /** Turns a seed into the state that it starts, and a state into the seed that starts it. */
  public static long scramble(long seed) {
    return (seed ^ MULTIPLIER) & MASK;
  }

  /** Returns the state one draw later. */
  public static long next(long state) {
    return (state * MULTIPLIER + INCREMENT) & MASK;
  }

  /** Returns the bits that the draw which led to {@code state} gave. */
  public static int bits(long state, int count) {
    return (int) (state >>> (48 - count));
  }

  /** Returns the factor that turns a point in the unit disc into two Gaussian values. */
  public static double polarScale(double square) {
    return StrictMath.sqrt(-2 * StrictMath.log(square) / square);
  }

  /** Returns whether two uniform draws make {@code nextGaussian} cache this value. */
  public static boolean caches(double first, double second, double gaussian) {
    double x = 2 * first - 1;
    double y = 2 * second - 1;
    double square = x * x + y * y;
    // The rough test spares almost every candidate StrictMath, which is slow.
    return square < 1
        && y * gaussian >= 0
        && Math.abs(y * y * -2 * Math.log(square) - gaussian * gaussian * square) < 1e-9
        && y * polarScale(square) == gaussian;
  }

  static long previous(long state) {
    return ((state - INCREMENT) * INVERSE) & MASK;
  }

  /** Returns the double that the two draws after {@code state} give. */
  static double doubleAfter(long state) {
    long first = next(state);
    return (double) (((long) bits(first, 26) << 27) + bits(next(first), 27)) * 0x1.0p-53;
  }

  /** Returns the state after two draws that gave these ints. */
  static long stateAfter(int first, int second) {
    // The first int is the top 32 of 48 bits. Exactly one value of the other 16 leads to the
    // second, and adding 1 to them adds the multiplier to the next state, so the value can be
    // computed for each number of times that the sum may have wrapped.
    long high = Integer.toUnsignedLong(first) << 16;
    long gap = ((Integer.toUnsignedLong(second) << 16) + 0xffff - next(high)) & MASK;
    for (long low = gap / MULTIPLIER; low <= 0xffff; low = gap / MULTIPLIER) {
      long state = next(high | low);
      if (bits(state, 32) == second) {
        return state;
      }
      gap += MASK + 1;
    }
    throw new UnsupportedStateException(
        "another thread drew from this Random while it was being saved. Give the game its own.");
  }
}
