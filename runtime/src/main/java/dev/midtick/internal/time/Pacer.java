package dev.midtick.internal.time;

import dev.midtick.internal.platform.Spinning;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Holds a thread to a frame rate. Deadlines lie on a fixed grid, so one late wake-up does not delay
 * the frames after it. The thread sleeps for most of the wait and spins for the last part, whose
 * length follows how late this machine's sleeps have been ending.
 */
public final class Pacer {
  private static final long SECOND = 1_000_000_000L;
  private static final long MIN_SPIN = 100_000;
  private static final long MAX_SPIN = 2_000_000;

  private final int framesPerSecond;
  private final LongSupplier nanoTime;
  private final LongConsumer sleep;
  private long origin;
  private long frames;
  private long spin = MAX_SPIN / 2;

  /** Starts pacing now. {@link LockSupport#unpark} cuts a sleep short. */
  public Pacer(int framesPerSecond) {
    this(framesPerSecond, System::nanoTime, LockSupport::parkNanos);
  }

  Pacer(int framesPerSecond, LongSupplier nanoTime, LongConsumer sleep) {
    this.framesPerSecond = framesPerSecond;
    this.nanoTime = nanoTime;
    this.sleep = sleep;
    origin = nanoTime.getAsLong();
  }

  /** Returns when the next frame is due, or as soon as {@code cancelled} is true. */
  public void awaitFrame(BooleanSupplier cancelled) {
    if (++frames > framesPerSecond) {
      origin += SECOND;
      frames = 1;
    }
    long deadline = origin + frames * SECOND / framesPerSecond;
    long now = nanoTime.getAsLong();
    while (deadline - now > 0 && !cancelled.getAsBoolean()) {
      long nap = deadline - now - spin;
      if (nap > 0) {
        sleep.accept(nap);
        long overslept = nanoTime.getAsLong() - now - nap;
        spin = Math.min(MAX_SPIN, Math.max(spin - spin / 16, MIN_SPIN + Math.max(0, overslept)));
      } else {
        Spinning.hint();
      }
      now = nanoTime.getAsLong();
    }
    if (now - deadline > SECOND / framesPerSecond / 2) {
      // Catching up would only draw a burst of frames that nobody sees.
      origin = now;
      frames = 0;
    }
  }
}
