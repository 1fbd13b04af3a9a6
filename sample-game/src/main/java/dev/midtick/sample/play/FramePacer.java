package dev.midtick.sample.play;

import java.util.concurrent.locks.LockSupport;

/** Spaces frames evenly. A game with one loop can call {@code GameLoop.run} instead. */
public final class FramePacer {
  private final long period;
  private long last = System.nanoTime();
  private long due = last;

  /** Creates a pacer whose first frame starts now. */
  public FramePacer(int framesPerSecond) {
    period = 1_000_000_000L / framesPerSecond;
  }

  /** Waits until the next frame is due, and returns the seconds since the last one. */
  public double awaitFrame() {
    long now = System.nanoTime();
    due += period;
    if (due - now < 0) {
      due = now;
    }
    while (due - now > 0) {
      LockSupport.parkNanos(due - now);
      now = System.nanoTime();
    }
    double seconds = (now - last) / 1e9;
    last = now;
    return seconds;
  }
}
