package dev.midtick.net.internal.peer;

import dev.midtick.internal.time.Clock;

/**
 * Keeps a guest at the host's time, by small changes of speed. The host follows nobody, so the
 * peers cannot slow each other down step by step. Times are in ticks unless they say otherwise.
 */
final class TimeKeeper {
  private static final double MOST_CHANGE = 0.08;

  /** The change of speed for each second of lag. */
  private static final double GAIN = 5;

  /** The seconds over which the host's reports are averaged, to take the jitter out. */
  private static final double AVERAGED = 0.33;

  /** A report that is off by this many seconds is no jitter: one of the two has stood still. */
  private static final double SURPRISE = 0.06;

  /** By what share the host's clock may be taken to be faster or slower. */
  private static final double MOST_DRIFT = 0.015;

  /** The seconds over which that share is learnt. It is the least that does not overshoot. */
  private static final double DRIFT_AVERAGED = 4 * AVERAGED;

  private static final int MOST_EXTRA_TICKS = 30;

  private final int tickRate;
  private boolean hasTarget;
  private double target;
  private double report = Double.NaN;
  private double secondsSinceReport;
  private double drift;
  private double lag;

  TimeKeeper(int tickRate) {
    this.tickRate = tickRate;
  }

  /** Notes where a packet of this frame says the guest should be. The last one counts. */
  void report(double tick) {
    report = tick;
  }

  /** Moves the target on by a frame. */
  void pass(long nanos) {
    double seconds = nanos / 1e9;
    target += seconds * tickRate * (1 + drift);
    secondsSinceReport += seconds;
    if (!Double.isNaN(report)) {
      double surprise = Math.abs(report - target) / tickRate / SURPRISE;
      double weight = Math.max(secondsSinceReport / AVERAGED, surprise > 1 ? surprise / 4 : 0);
      double step = (report - target) * (hasTarget ? Math.min(weight, 1) : 1);
      if (hasTarget && surprise <= 1) {
        drift = limited(drift + step / tickRate / DRIFT_AVERAGED, MOST_DRIFT);
      }
      target += step;
      hasTarget = true;
      report = Double.NaN;
      secondsSinceReport = 0;
    }
  }

  /**
   * Returns how many of the clock's units the game is to move in a frame of {@code units}.
   *
   * @param position where the game is before the frame
   * @param tolerated the lag beyond which the rest is made up at once
   */
  long pace(long units, double position, double tolerated) {
    if (!hasTarget) {
      return 0;
    }
    lag = target - position - (double) units / Clock.TICK;
    double extra = lag > tolerated ? Math.min(lag - tolerated / 2, MOST_EXTRA_TICKS) : 0;
    lag -= extra;
    double change = limited(drift + GAIN * lag / tickRate, MOST_CHANGE);
    return Math.round(units * (1 + change) + extra * Clock.TICK);
  }

  /** Returns how far the guest was behind in its last frame; a lead is negative. */
  double lag() {
    return lag;
  }

  private static double limited(double value, double most) {
    return Math.max(-most, Math.min(value, most));
  }
}
