package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.UnsupportedStateException;
import dev.midtick.internal.type.Forwards;
import dev.midtick.internal.type.jdk.RandomLcg;
import dev.midtick.internal.type.jdk.WordsAdapter;
import java.io.DataInput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Saves libGDX's {@code RandomXS128}, through the methods that generated code supplies.
 *
 * <p>Besides its two words it inherits the Gaussian value that {@link Random} caches, which nothing
 * can set. So the saved form also holds the words from which that value was made, to make it again.
 */
@Adapts(byName = "com.badlogic.gdx.math.RandomXS128")
public abstract class RandomXS128Adapter extends WordsAdapter<Random> {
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
  protected RandomXS128Adapter() {
    super(ORIGIN + 2);
  }

  /** Returns word 0 or 1 of a generator. */
  @Forwards
  protected abstract long getState(Random generator, int index);

  /** Sets both words of a generator. */
  @Forwards
  protected abstract void setState(Random generator, long first, long second);

  /** Returns a new generator. */
  @Forwards
  protected abstract Random construct(long seed);

  @Override
  public final Random create(long[] saved) {
    return construct(0);
  }

  @Override
  protected final void fill(Random live, long[] saved) {
    Arrays.fill(saved, 0);
    saved[WORDS] = getState(live, 0);
    saved[WORDS + 1] = getState(live, 1);
    double gaussian = takeGaussian(live);
    long[] origin = Double.isNaN(gaussian) ? null : originOf(gaussian, saved);
    if (origin != null) {
      saved[CACHED] = 1;
      saved[GAUSSIAN] = Double.doubleToRawLongBits(gaussian);
      System.arraycopy(origin, 0, saved, ORIGIN, 2);
    }
    put(saved, live);
    if (origin == null && !Double.isNaN(gaussian)) {
      throw new UnsupportedStateException(
          "this RandomXS128 held a cached nextGaussian() value from before it was last seeded, or from more than "
              + MAX_SEARCH
              + " draws ago, which is now lost. Create a new generator instead of seeding one again,"
              + " or use dev.midtick.GameRandom.");
    }
  }

  @Override
  public final void restore(long[] saved, Random live) {
    takeGaussian(live);
    put(saved, live);
  }

  /** Making a Gaussian value from other words may never end. */
  @Override
  public final long[] read(DataInput in) throws IOException {
    long[] saved = super.read(in);
    if (saved[CACHED] != 0
        && !makes(saved[ORIGIN], saved[ORIGIN + 1], Double.longBitsToDouble(saved[GAUSSIAN]))) {
      throw new IOException("A RandomXS128 has a cached value that it cannot have made");
    }
    return saved;
  }

  @Override
  public final Object view(long[] saved) {
    return Arrays.copyOf(saved, GAUSSIAN + 1);
  }

  /** Empties the cache and spoils the words. Returns the cached value, or NaN if there was none. */
  private double takeGaussian(Random live) {
    // Only a value from the cache leaves the words as they are.
    setState(live, 1L << 62, 1L << 61);
    double gaussian = live.nextGaussian();
    if (getState(live, 0) == 1L << 62) {
      return gaussian;
    }
    live.nextGaussian();
    return Double.NaN;
  }

  /** Writes a saved state into a generator whose cache is empty. */
  private void put(long[] saved, Random live) {
    if (saved[CACHED] != 0) {
      setState(live, saved[ORIGIN], saved[ORIGIN + 1]);
      live.nextGaussian();
    }
    setState(live, saved[WORDS], saved[WORDS + 1]);
  }

  private long @Nullable [] originOf(double gaussian, long[] saved) {
    for (long[] origin : origins) {
      if (makes(origin[0], origin[1], gaussian)) {
        return origin;
      }
    }
    long first = saved[WORDS];
    long second = saved[WORDS + 1];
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
