package dev.midtick.net.internal.wire;

/** Decides in which frames a link sends input: at most 60 times a second, and at least 30. */
final class SendBudget {
  private static final long COST = Protocol.SECOND / 60;
  private static final long REPEAT_AFTER = 30 * Protocol.MILLISECOND;

  /** The time up to which sending has been paid for. It may lag, since frames fall unevenly. */
  private long paidUntil = Long.MIN_VALUE;

  private long sentAt = -REPEAT_AFTER;

  /**
   * Returns whether to send now, and if so counts that.
   *
   * @param hasNews whether there are ticks that no packet has had
   * @param isUrgent whether they have changes, which the other end is guessing wrong meanwhile
   */
  boolean allows(long now, boolean hasNews, boolean isUrgent) {
    paidUntil = Math.max(paidUntil, now - COST);
    if ((hasNews && paidUntil <= (isUrgent ? now + COST : now)) || now - sentAt >= REPEAT_AFTER) {
      paidUntil += COST;
      sentAt = now;
      return true;
    }
    return false;
  }
}
