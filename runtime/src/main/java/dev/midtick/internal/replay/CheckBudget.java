package dev.midtick.internal.replay;

/**
 * Decides which ticks get a checksum: every one while the state is small, and fewer as it grows, so
 * that their cost per second of play is bounded. It counts values and never looks at a clock, so
 * the same game is checked at the same ticks on every machine.
 */
final class CheckBudget {
  private final double valuesPerSecond;
  private double secondsOwed;

  CheckBudget(double valuesPerSecond) {
    this.valuesPerSecond = valuesPerSecond;
  }

  /** Returns whether the tick of {@code dt} that has just run gets a checksum. */
  boolean allows(float dt) {
    secondsOwed -= dt;
    return secondsOwed <= 0;
  }

  /** Notes a checksum that read this many values. */
  void spend(long values) {
    secondsOwed = values / valuesPerSecond;
  }
}
