package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.UnsupportedStateException;
import java.io.DataInput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;

/**
 * Saves {@link Random} through its public methods.
 *
 * <p>The words are the 48-bit state, whether a Gaussian value is cached, and that value. {@code
 * Random} makes Gaussian values in pairs and {@code setSeed} drops the cached one, so putting one
 * back means going to where it was made and drawing forward. The last words are that state and the
 * distance.
 */
@Adapts(Random.class)
public final class RandomAdapter extends WordsAdapter<Random> {
  /** The most draws since a cached Gaussian was made that a save or restore will repeat. */
  private static final int MAX_REDRAWS = 100_000;

  // Reading the cached value consumes it. Past the limit we search this much further, once, to
  // leave the generator as it was before we throw.
  private static final int MAX_SEARCH = 1 << 26;
  private static final int DRAWS_PER_POINT = 4;

  private static final int STATE = 0;
  private static final int CACHED = 1;
  private static final int GAUSSIAN = 2;
  private static final int ORIGIN = 3;
  private static final int DISTANCE = 4;

  /** For generated code. */
  public RandomAdapter() {
    super(DISTANCE + 1);
  }

  @Override
  protected void fill(Random random, long[] words) {
    Arrays.fill(words, 0);
    long probed = RandomLcg.stateAfter(random.nextInt(), random.nextInt());
    words[STATE] = RandomLcg.previous(RandomLcg.previous(probed));
    double gaussian = random.nextGaussian();
    long after = RandomLcg.stateAfter(random.nextInt(), random.nextInt());
    boolean wasCached = after == RandomLcg.next(RandomLcg.next(probed));
    boolean found = wasCached && findOrigin(gaussian, words);
    restore(words, random);
    if (wasCached && (!found || words[DISTANCE] > MAX_REDRAWS)) {
      throw new UnsupportedStateException(
          "this java.util.Random holds a cached nextGaussian() value from more than "
              + MAX_REDRAWS
              + " draws ago, which is too slow to put back"
              + (found ? "" : " and is now lost")
              + ". Use dev.midtick.GameRandom, which gives the same sequence.");
    }
  }

  private static boolean findOrigin(double gaussian, long[] words) {
    long origin = words[STATE];
    for (int back = 1; back <= MAX_SEARCH; back++) {
      origin = RandomLcg.previous(origin);
      if (back >= DRAWS_PER_POINT && makes(origin, gaussian)) {
        words[CACHED] = 1;
        words[GAUSSIAN] = Double.doubleToRawLongBits(gaussian);
        words[ORIGIN] = origin;
        words[DISTANCE] = (long) back - DRAWS_PER_POINT;
        return true;
      }
    }
    return false;
  }

  private static boolean makes(long origin, double gaussian) {
    return RandomLcg.caches(
        RandomLcg.doubleAfter(origin),
        RandomLcg.doubleAfter(RandomLcg.next(RandomLcg.next(origin))),
        gaussian);
  }

  @Override
  public void restore(long[] words, Random random) {
    if (words[CACHED] == 0) {
      random.setSeed(RandomLcg.scramble(words[STATE]));
      return;
    }
    random.setSeed(RandomLcg.scramble(words[ORIGIN]));
    random.nextGaussian();
    for (long i = 0; i < words[DISTANCE]; i++) {
      random.nextInt();
    }
  }

  @Override
  public long stepsToRestore(long[] words) {
    return words[DISTANCE];
  }

  @Override
  public Random create(long[] words) {
    return new Random(0);
  }

  @Override
  public long[] read(DataInput in) throws IOException {
    long[] words = super.read(in);
    if (words[DISTANCE] < 0 || words[DISTANCE] > MAX_REDRAWS) {
      throw new IOException("A Random would have to repeat " + words[DISTANCE] + " draws");
    }
    return words;
  }

  @Override
  public Object view(long[] words) {
    return Arrays.copyOf(words, GAUSSIAN + 1);
  }
}
