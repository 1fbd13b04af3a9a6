package dev.midtick.teavm;

import dev.midtick.internal.type.jdk.RandomLcg;

/** The methods of {@link java.util.Random} that give another sequence in TeaVM. */
abstract class RandomMethods {
  long seed;
  boolean haveStoredGaussian;

  abstract int next(int bits);

  abstract int nextInt();

  abstract long nextLong();

  /** Also drops the spare Gaussian value, which a restore depends on. */
  public void setSeed(long value) {
    seed = RandomLcg.scramble(value);
    haveStoredGaussian = false;
  }

  /** Draws as the contract of {@code Random} prescribes. */
  public int nextInt(int bound) {
    requireRange(0, bound);
    if (Integer.bitCount(bound) == 1) {
      return (int) (((long) bound * next(31)) >> 31);
    }
    while (true) {
      int bits = next(31);
      // The last multiple of the bound has no full range above it, and would favour low numbers.
      if (bits - bits % bound + (bound - 1) >= 0) {
        return bits % bound;
      }
    }
  }

  /** Draws as the JDK does since 17. */
  public int nextInt(int origin, int bound) {
    requireRange(origin, bound);
    int range = bound - origin;
    while (true) {
      int drawn = nextInt();
      int bits = drawn >>> 1;
      if (Integer.bitCount(range) == 1) {
        return origin + (drawn & (range - 1));
      } else if (range > 0 && bits - bits % range + (range - 1) >= 0) {
        return origin + bits % range;
      } else if (range < 0 && drawn >= origin && drawn < bound) {
        return drawn;
      }
    }
  }

  /** Draws as the JDK does since 17. */
  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  /** Draws as the JDK does since 17. */
  public long nextLong(long origin, long bound) {
    requireRange(origin, bound);
    long range = bound - origin;
    while (true) {
      long drawn = nextLong();
      long bits = drawn >>> 1;
      if (Long.bitCount(range) == 1) {
        return origin + (drawn & (range - 1));
      } else if (range > 0 && bits - bits % range + (range - 1) >= 0) {
        return origin + bits % range;
      } else if (range < 0 && drawn >= origin && drawn < bound) {
        return drawn;
      }
    }
  }

  private static void requireRange(long origin, long bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
  }
}
