package dev.midtick.net.internal.peer;

/** What a peer has had to do so far. */
public final class Counts {
  /** How often it went back. */
  public long rollbacks;

  /** How many ticks the last of those ran again. */
  public int lastRollback;

  /** How often a tick was due and had to wait, however long. */
  public long stalls;

  /** The real time for which ticks waited. */
  public long stalledNanos;

  /** How many desyncs it has heard of. */
  public long desyncs;
}
