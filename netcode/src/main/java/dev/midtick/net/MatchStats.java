package dev.midtick.net;

import dev.midtick.net.internal.peer.Peer;
import java.time.Duration;

/** The figures of a {@link Match} at one moment. Counts start with the match. */
public final class MatchStats {
  private final Duration ping;
  private final int inputDelay;
  private final int rollbackDepth;
  private final long rollbacks;
  private final long stalls;
  private final Duration stalledTime;
  private final double ticksBehind;
  private final int players;
  private final long desyncs;
  private final long packetsSent;
  private final long bytesSent;
  private final long packetsReceived;
  private final long packetsDropped;

  MatchStats(Peer peer) {
    ping = Duration.ofNanos(Math.round(peer.ping()));
    inputDelay = peer.inputDelay();
    rollbackDepth = peer.counts().lastRollback;
    rollbacks = peer.counts().rollbacks;
    stalls = peer.counts().stalls;
    stalledTime = Duration.ofNanos(peer.counts().stalledNanos);
    ticksBehind = peer.lag();
    players = peer.playerCount();
    desyncs = peer.counts().desyncs;
    packetsSent = peer.counts().packetsSent;
    bytesSent = peer.counts().bytesSent;
    packetsReceived = peer.counts().packetsReceived;
    packetsDropped = peer.counts().packetsDropped;
  }

  /**
   * Returns the time to the host and back, with the wait for a frame at each end. For a host, it is
   * that of its farthest player.
   */
  public Duration ping() {
    return ping;
  }

  /** Returns by how many ticks the local player's input is put off. */
  public int inputDelay() {
    return inputDelay;
  }

  /** Returns how many ticks the last rollback ran again. */
  public int rollbackDepth() {
    return rollbackDepth;
  }

  /** Returns how many rollbacks there have been. */
  public long rollbacks() {
    return rollbacks;
  }

  /**
   * Returns how often a tick was due and had to wait for input. One wait counts once, however many
   * frames it takes.
   */
  public long stalls() {
    return stalls;
  }

  /** Returns how long those waits took in all. */
  public Duration stalledTime() {
    return stalledTime;
  }

  /**
   * Returns how far a guest is behind the time that it aims for; a lead is negative. It is 0 for a
   * host.
   */
  public double ticksBehind() {
    return ticksBehind;
  }

  /** Returns how many players are in, the host included. */
  public int players() {
    return players;
  }

  /** Returns how many desyncs this peer has heard of. */
  public long desyncs() {
    return desyncs;
  }

  /** Returns how many packets were sent, to all peers together. */
  public long packetsSent() {
    return packetsSent;
  }

  /** Returns how many bytes those had, without the headers of UDP and IP. */
  public long bytesSent() {
    return bytesSent;
  }

  /** Returns how many packets came, the dropped ones too. */
  public long packetsReceived() {
    return packetsReceived;
  }

  /** Returns how many of them were forged, damaged, foreign, or had come before. */
  public long packetsDropped() {
    return packetsDropped;
  }

  @Override
  public String toString() {
    return "ping "
        + ping.toMillis()
        + " ms, input delay "
        + inputDelay
        + ", rollback "
        + rollbackDepth
        + ", stalls "
        + stalls;
  }
}
