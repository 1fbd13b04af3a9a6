package dev.midtick.internal.time;

import java.time.Duration;

/** Nanosecond arithmetic that stops at the largest {@code long} instead of overflowing. */
public final class Nanos {
  private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);

  private Nanos() {}

  /** Converts a duration that is not negative. */
  public static long of(Duration duration) {
    return duration.compareTo(LONGEST) < 0 ? duration.toNanos() : Long.MAX_VALUE;
  }

  /** Adds two numbers that are not negative. */
  public static long sum(long a, long b) {
    return a + b < 0 ? Long.MAX_VALUE : a + b;
  }
}
