package dev.midtick.internal.type.jdk;

import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Reads and writes the three words of a {@code GameRandom}, which does not make them public. */
public abstract class GameRandomAccess {
  private static volatile @Nullable GameRandomAccess registered;

  /** For {@code GameRandom}. */
  protected GameRandomAccess() {}

  /** Called by {@code GameRandom} when it is loaded. */
  public static void register(GameRandomAccess access) {
    registered = access;
  }

  /** Returns the access, which exists once any {@code GameRandom} does. */
  public static GameRandomAccess get() {
    return Objects.requireNonNull(registered);
  }

  /** Copies the state out. */
  public abstract void read(Random random, long[] out);

  /** Copies the state in. */
  public abstract void write(long[] in, Random random);
}
