package dev.midtick.net.internal.wire;

/**
 * What an input packet says of its sender, besides input. Each instance is filled again and again.
 */
public final class Progress {
  /** Stands for no tick. */
  public static final long NONE = -1;

  /** The sender's next tick. */
  public long tick;

  /** How far into that tick it is, from 0 to 1. */
  public double alpha;

  /** From a host: the match has begun. From a guest: it can take its seat. */
  public boolean isReady;

  /** From a host: the first tick whose input the guest is to give, until it does. */
  public long seatedFrom = NONE;

  /** From a host: the nanoseconds that the farthest other player's input takes to reach it. */
  public double farthest;

  /** From a host: how many players are in. */
  public int players;

  /** From a host: a confirmed state that {@link #checksum} is of. */
  public long checkedTick = NONE;

  /** The low bits of that state's checksum. */
  public int checksum;
}
