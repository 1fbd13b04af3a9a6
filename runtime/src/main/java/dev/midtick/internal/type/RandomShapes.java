package dev.midtick.internal.type;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Saves {@link Random} through its public methods, and {@code GameRandom} directly.
 *
 * <p>A blob is the 48-bit state, whether a Gaussian value is cached, and that value. {@code Random}
 * makes Gaussian values in pairs and {@code setSeed} drops the cached one, so putting one back
 * means going to where it was made and drawing forward. Its blob also holds that state and the
 * distance.
 */
public final class RandomShapes {
  /** The most draws since a cached Gaussian was made that a save or restore will repeat. */
  static final int MAX_REDRAWS = 100_000;

  // Reading the cached value consumes it. Past the limit we search this much further, once, to
  // leave the generator as it was before we throw.
  private static final int MAX_SEARCH = 1 << 26;
  private static final int DRAWS_PER_POINT = 4;

  private static volatile @Nullable Access gameRandom;

  /** Reads and writes the three words of a {@code GameRandom}. */
  public interface Access {
    /** Returns a new generator. */
    Random create();

    /** Copies the state out. */
    void read(Random random, long[] out);

    /** Copies the state in. */
    void write(long[] in, Random random);
  }

  private RandomShapes() {}

  /** Called by {@code GameRandom} when it is loaded. */
  public static void register(Access access) {
    gameRandom = access;
  }

  static void addTo(Map<Class<?>, Shape> shapes) {
    shapes.put(Random.class, new OfRandom());
  }

  static final Shape GAME_RANDOM = new OfGameRandom();

  private static final class OfGameRandom extends BlobShape {
    OfGameRandom() {
      super("GameRandom");
    }

    @Override
    public Object save(Object live, @Nullable Object spare) {
      long[] blob = spare instanceof long[] old ? old : new long[3];
      Objects.requireNonNull(gameRandom).read((Random) live, blob);
      return blob;
    }

    @Override
    public void restore(Object blob, Object live) {
      Objects.requireNonNull(gameRandom).write((long[]) blob, (Random) live);
    }

    @Override
    public Object create(Object source) {
      return Objects.requireNonNull(gameRandom).create();
    }
  }

  private static final class OfRandom extends BlobShape {
    private static final int STATE = 0;
    private static final int CACHED = 1;
    private static final int GAUSSIAN = 2;
    private static final int ORIGIN = 3;
    private static final int DISTANCE = 4;

    OfRandom() {
      super("Random");
    }

    @Override
    public boolean canRefuse() {
      return true;
    }

    @Override
    public Object save(Object live, @Nullable Object spare) {
      Random random = (Random) live;
      long[] blob = spare instanceof long[] old ? old : new long[DISTANCE + 1];
      Arrays.fill(blob, 0);
      long probed = RandomLcg.stateAfter(random.nextInt(), random.nextInt());
      blob[STATE] = RandomLcg.previous(RandomLcg.previous(probed));
      double gaussian = random.nextGaussian();
      long after = RandomLcg.stateAfter(random.nextInt(), random.nextInt());
      boolean wasCached = after == RandomLcg.next(RandomLcg.next(probed));
      boolean found = wasCached && findOrigin(gaussian, blob);
      restore(blob, random);
      if (wasCached && (!found || blob[DISTANCE] > MAX_REDRAWS)) {
        throw new UnsavableException(
            "this java.util.Random holds a cached nextGaussian() value from more than "
                + MAX_REDRAWS
                + " draws ago, which is too slow to put back"
                + (found ? "" : " and is now lost")
                + ". Use dev.midtick.GameRandom, which gives the same sequence.");
      }
      return blob;
    }

    private static boolean findOrigin(double gaussian, long[] blob) {
      long origin = blob[STATE];
      for (int back = 1; back <= MAX_SEARCH; back++) {
        origin = RandomLcg.previous(origin);
        if (back >= DRAWS_PER_POINT && makes(origin, gaussian)) {
          blob[CACHED] = 1;
          blob[GAUSSIAN] = Double.doubleToRawLongBits(gaussian);
          blob[ORIGIN] = origin;
          blob[DISTANCE] = (long) back - DRAWS_PER_POINT;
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
    public void restore(Object saved, Object live) {
      long[] blob = (long[]) saved;
      Random random = (Random) live;
      if (blob[CACHED] == 0) {
        random.setSeed(RandomLcg.scramble(blob[STATE]));
        return;
      }
      random.setSeed(RandomLcg.scramble(blob[ORIGIN]));
      random.nextGaussian();
      for (long i = 0; i < blob[DISTANCE]; i++) {
        random.nextInt();
      }
    }

    @Override
    public Object create(Object source) {
      return new Random(0);
    }

    @Override
    public Object view(Object blob) {
      return Arrays.copyOf((long[]) blob, GAUSSIAN + 1);
    }

    @Override
    public long hash(Object blob) {
      return BlobHashes.ofArray(blob, GAUSSIAN + 1);
    }
  }
}
