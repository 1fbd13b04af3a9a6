package dev.midtick.internal.time;

import java.util.function.LongSupplier;

/** Measures the real time between frames. */
public final class Stopwatch {
  private final LongSupplier nanoTime;
  private boolean started;
  private long last;

  /** Creates a stopwatch that starts with its first lap. */
  public Stopwatch(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Returns the nanoseconds since the last lap, or 0 for the first. */
  public long lap() {
    long now = nanoTime.getAsLong();
    long nanos = started ? Math.max(0, now - last) : 0;
    started = true;
    last = now;
    return nanos;
  }

  /** Leaves the time up to now out of the next lap. */
  public void restart() {
    last = nanoTime.getAsLong();
  }

  /** Makes the next lap the first. */
  public void clear() {
    started = false;
  }
}
