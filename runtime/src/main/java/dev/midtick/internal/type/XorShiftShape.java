package dev.midtick.internal.type;

import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Saves libGDX's {@code RandomXS128}, through the methods that generated code supplies.
 *
 * <p>Besides its two words it inherits the Gaussian value that {@link Random} caches, which nothing
 * can set. So a blob also holds the words from which that value was made, to make it again.
 */
public abstract class XorShiftShape extends BlobShape {
  private static final int WORDS = 0;
  private static final int CACHED = 2;
  private static final int GAUSSIAN = 3;
  private static final int ORIGIN = 4;
  private static final int MAX_SEARCH = 1 << 26;
  private static final int REMEMBERED = 16;

  // A cached value may stay for hours, or outlive a new seed, so its origin is searched for once.
  private final long[][] origins = new long[REMEMBERED][2];
  private int oldest;

  /** For generated code. */
  protected XorShiftShape() {
    super("RandomXS128");
  }

  /** Returns word 0 or 1 of a generator. */
  protected abstract long word(Object generator, int index);

  /** Sets both words of a generator. */
  protected abstract void setWords(Object generator, long first, long second);

  @Override
  public final boolean canRefuse() {
    return true;
  }

  @Override
  public final Object save(Object live, @Nullable Object spare) {
    long[] blob = spare instanceof long[] old ? old : new long[ORIGIN + 2];
    Arrays.fill(blob, 0);
    blob[WORDS] = word(live, 0);
    blob[WORDS + 1] = word(live, 1);
    double gaussian = takeGaussian(live);
    long[] origin = Double.isNaN(gaussian) ? null : originOf(gaussian, blob);
    if (origin != null) {
      blob[CACHED] = 1;
      blob[GAUSSIAN] = Double.doubleToRawLongBits(gaussian);
      System.arraycopy(origin, 0, blob, ORIGIN, 2);
    }
    write(blob, live);
    if (origin == null && !Double.isNaN(gaussian)) {
      throw new UnsavableException(
          "this RandomXS128 held a cached nextGaussian() value from before it was last seeded, or from more than "
              + MAX_SEARCH
              + " draws ago, which is now lost. Create a new generator instead of seeding one again,"
              + " or use dev.midtick.GameRandom.");
    }
    return blob;
  }

  @Override
  public final void restore(Object blob, Object live) {
    takeGaussian(live);
    write((long[]) blob, live);
  }

  @Override
  public final Object view(Object blob) {
    return Arrays.copyOf((long[]) blob, GAUSSIAN + 1);
  }

  @Override
  public final long hash(Object blob) {
    return BlobHashes.ofArray(blob, GAUSSIAN + 1);
  }

  /** Empties the cache and spoils the words. Returns the cached value, or NaN if there was none. */
  private double takeGaussian(Object live) {
    // Only a value from the cache leaves the words as they are.
    setWords(live, 1L << 62, 1L << 61);
    double gaussian = ((Random) live).nextGaussian();
    if (word(live, 0) == 1L << 62) {
      return gaussian;
    }
    ((Random) live).nextGaussian();
    return Double.NaN;
  }

  /** Writes a blob into a generator whose cache is empty. */
  private void write(long[] blob, Object live) {
    if (blob[CACHED] != 0) {
      setWords(live, blob[ORIGIN], blob[ORIGIN + 1]);
      ((Random) live).nextGaussian();
    }
    setWords(live, blob[WORDS], blob[WORDS + 1]);
  }

  private long @Nullable [] originOf(double gaussian, long[] blob) {
    for (long[] origin : origins) {
      if (makes(origin[0], origin[1], gaussian)) {
        return origin;
      }
    }
    long first = blob[WORDS];
    long second = blob[WORDS + 1];
    for (int back = 0; back < MAX_SEARCH; back++) {
      long earlier = previous(first, second);
      second = first;
      first = earlier;
      if (makes(first, second, gaussian)) {
        long[] origin = origins[oldest];
        oldest = (oldest + 1) % REMEMBERED;
        origin[0] = first;
        origin[1] = second;
        return origin;
      }
    }
    return null;
  }

  private static boolean makes(long first, long second, double gaussian) {
    long third = next(first, second);
    return RandomLcg.caches(unit(second + third), unit(third + next(second, third)), gaussian);
  }

  private static double unit(long draw) {
    return (double) (draw >>> 11) * 0x1.0p-53;
  }

  /** Returns the word that follows two others, by the rule of xorshift128+. */
  private static long next(long first, long second) {
    long mixed = first ^ (first << 23);
    return mixed ^ second ^ (mixed >>> 17) ^ (second >>> 26);
  }

  /** Returns the word that came before two others. */
  private static long previous(long second, long third) {
    long mixed = third ^ second ^ (second >>> 26);
    mixed ^= (mixed >>> 17) ^ (mixed >>> 34) ^ (mixed >>> 51);
    return mixed ^ (mixed << 23) ^ (mixed << 46);
  }
}
