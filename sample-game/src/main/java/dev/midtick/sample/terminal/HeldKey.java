package dev.midtick.sample.terminal;

import dev.midtick.sample.game.Player;

/**
 * Guesses which key is down from presses alone, which is all that a terminal sends.
 *
 * <p>A held key arrives once, again after a delay, and then in quick repeats; only the latest key
 * repeats. So a first press counts as held until its repeats are overdue, and a repeating key until
 * they stop. The delay is learnt from the first hold, so taps are no longer than they must be.
 */
final class HeldKey {
  /** What {@link #current} returns when no key is down. */
  static final char NONE = 0;

  private static final double LONGEST_REPEAT = 0.11;
  private static final double LONGEST_DELAY = 0.75;
  private static final double MARGIN = 0.06;

  private double delay = 0.5;
  private char key = NONE;
  private double lastPress;
  private double lastGap;
  private double until;

  /**
   * Notes a press, which releases any other key. Times are in seconds.
   *
   * @return whether it is a second tap: it follows a first press sooner than repeats begin
   */
  boolean press(char pressed, double now) {
    double gap = pressed == key ? now - lastPress : Double.POSITIVE_INFINITY;
    if (gap <= LONGEST_REPEAT && lastGap > 2 * LONGEST_REPEAT && lastGap <= LONGEST_DELAY) {
      delay = lastGap;
    }
    boolean secondTap = lastGap > LONGEST_DELAY && gap <= Player.DOUBLE_TAP_TIME;
    boolean repeating = gap <= LONGEST_REPEAT && !secondTap;
    until = now + (repeating ? LONGEST_REPEAT : delay + MARGIN);
    key = pressed;
    lastPress = now;
    lastGap = gap;
    return secondTap;
  }

  void release() {
    key = NONE;
  }

  /** Keeps the key down a little longer, because another one has cut off its repeats. */
  void prolong(double now) {
    if (now < until) {
      until = now + delay;
    }
  }

  char current(double now) {
    return now < until ? key : NONE;
  }
}
