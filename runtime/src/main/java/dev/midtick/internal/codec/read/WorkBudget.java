package dev.midtick.internal.codec.read;

/** Bounds the work that grows faster than a file: a second or so, and a little for each byte. */
final class WorkBudget {
  private static final long STEPS = 100_000_000;
  private static final long STEPS_PER_BYTE = 32;

  private long left;

  WorkBudget(int fileBytes) {
    left = STEPS + STEPS_PER_BYTE * fileBytes;
  }

  /** Takes steps from the budget, and returns whether it had them. */
  boolean spend(double steps) {
    left = steps > left ? -1 : left - (long) steps;
    return left >= 0;
  }
}
