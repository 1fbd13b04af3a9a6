package dev.midtick.internal.time;

import static dev.midtick.internal.time.Clock.TICK;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Rounds a frame that is nearly a whole number of ticks. Without this, a display at the tick rate
 * runs 0 ticks on one frame and 2 on the next whenever its timestamps wobble around a boundary.
 */
final class Jitter {
  private static final long DEFAULT_LIMIT_NANOS = 2_000_000;

  private final long limitNanos;
  private final long limitUnits;

  /** Real time minus the time handed on, in units at {@link #rate}. */
  private long carry;

  private int rate = 1;

  /** Takes the tolerance, or null for an eighth of a tick and at most 2 ms. */
  Jitter(@Nullable Duration tolerance) {
    limitNanos = tolerance == null ? DEFAULT_LIMIT_NANOS : Math.min(Nanos.of(tolerance), TICK);
    limitUnits = tolerance == null ? TICK / 8 : Long.MAX_VALUE;
  }

  long absorb(long units, int rate) {
    if (rate != this.rate) {
      carry = carry / this.rate * rate;
      this.rate = rate;
    }
    long tolerance = Math.min(limitNanos * rate, limitUnits);
    long rounded = (units + TICK / 2) / TICK * TICK;
    if (rounded == 0 || Math.abs(units - rounded) > tolerance) {
      return units;
    }
    // Only what the carry cannot hold is handed on, so a 59.94 Hz display slides smoothly.
    long owed = carry + units;
    long handedOn = Math.max(0, Math.max(owed - tolerance, Math.min(rounded, owed + tolerance)));
    carry = owed - handedOn;
    return handedOn;
  }

  void clear() {
    carry = 0;
  }
}
