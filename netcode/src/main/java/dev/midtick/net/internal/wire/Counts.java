package dev.midtick.net.internal.wire;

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

  /** How many packets it sent. */
  public long packetsSent;

  /** How many bytes those had. */
  public long bytesSent;

  /** How many packets came, the dropped ones too. */
  public long packetsReceived;

  /** How many of them were not genuine, or not new. */
  public long packetsDropped;
}
