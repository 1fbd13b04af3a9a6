package dev.midtick;

import dev.midtick.internal.type.jdk.GameRandomAccess;
import dev.midtick.internal.type.jdk.RandomLcg;
import java.util.Random;

/**
 * A {@link Random} that gives the same sequence for the same seed, and whose state costs nothing to
 * save. Unlike {@code Random}, it is not safe to share between threads.
 */
public final class GameRandom extends Random {
  private static final long serialVersionUID = 1;

  // No initialisers: Random's constructor calls setSeed before they would run.
  private long state;
  private boolean hasSpare;
  private double spare;

  static {
    GameRandomAccess.register(new Access());
  }

  /** Creates a generator with a seed that differs on every run. Replays need a fixed one. */
  public GameRandom() {}

  /** Creates a generator that gives the sequence of {@code new Random(seed)}. */
  public GameRandom(long seed) {
    super(seed);
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // One thread owns game state.
  public void setSeed(long seed) {
    state = RandomLcg.scramble(seed);
    hasSpare = false;
    spare = 0;
  }

  @Override
  protected int next(int bits) {
    state = RandomLcg.next(state);
    return RandomLcg.bits(state, bits);
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // One thread owns game state.
  public double nextGaussian() {
    if (hasSpare) {
      double second = spare;
      hasSpare = false;
      spare = 0;
      return second;
    }
    // The polar method, which Random's contract prescribes, makes two values at a time.
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square < 1 && square != 0) {
        double scale = RandomLcg.polarScale(square);
        spare = y * scale;
        hasSpare = true;
        return x * scale;
      }
    }
  }

  /** Lets snapshots at the state without making it public. */
  private static final class Access extends GameRandomAccess {
    @Override
    public void read(Random random, long[] out) {
      GameRandom source = (GameRandom) random;
      out[0] = source.state;
      out[1] = source.hasSpare ? 1 : 0;
      out[2] = Double.doubleToRawLongBits(source.spare);
    }

    @Override
    public void write(long[] in, Random random) {
      GameRandom target = (GameRandom) random;
      target.state = in[0];
      target.hasSpare = in[1] != 0;
      target.spare = Double.longBitsToDouble(in[2]);
    }
  }
}
