package dev.midtick.net.internal.peer;

import dev.midtick.net.internal.wire.Protocol;

/**
 * Chooses by how many ticks the local player's input is put off: as few as keep the others'
 * rollbacks within half of what is allowed. It moves one tick at a time, and seldom.
 */
final class InputDelay {
  /** Input waits for a frame to be sent, and for another to be passed on. */
  private static final double WAITING = 0.025 * Protocol.SECOND;

  private static final long RISES_AFTER = Protocol.SECOND / 10;
  private static final long FALLS_AFTER = 2 * Protocol.SECOND;

  /** In ticks. A line that is just at a step does not go back and forth. */
  private static final double MARGIN = 0.5;

  private final int least;
  private final int most;
  private final double ticksPerNano;
  private int ticks;
  private long fittedAt;

  InputDelay(int least, int most, int tickRate) {
    this.least = least;
    this.most = most;
    ticksPerNano = (double) tickRate / Protocol.SECOND;
    ticks = least;
  }

  int ticks() {
    return ticks;
  }

  /**
   * Follows the line.
   *
   * @param latency the nanoseconds that input takes to the farthest player, or 0 if there is none
   * @param mayFall whether two ticks' input can be joined now without moving a press or a release
   */
  void adapt(long now, double latency, int maxRollback, boolean mayFall) {
    double needed = latency == 0 ? -MARGIN : (latency + WAITING) * ticksPerNano - maxRollback / 2.0;
    boolean rises = needed > ticks && ticks < most;
    boolean falls = Math.max(needed + MARGIN, 0) <= ticks - 1 && ticks > least;
    if (!rises && !falls) {
      fittedAt = now;
    } else if (rises ? now - fittedAt >= RISES_AFTER : mayFall && now - fittedAt >= FALLS_AFTER) {
      ticks += rises ? 1 : -1;
      fittedAt = now;
    }
  }
}
