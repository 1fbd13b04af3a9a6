package dev.midtick.internal.time;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Turns a frame's real time into game time: clamps it, absorbs jitter, then scales it. */
public final class FrameTimer {
  /** How near to a tick boundary a time given in seconds counts as on it. */
  private static final long SLACK_NANOS = 1_000;

  private final Clock clock;
  private final long maxFrameNanos;
  private final Jitter jitter;
  private double nanoFraction;
  private double unitFraction;
  private long droppedNanos;

  /** Creates a timer that feeds {@code clock}. A null tolerance stands for the default. */
  public FrameTimer(Clock clock, Duration maxFrameTime, @Nullable Duration jitterTolerance) {
    this.clock = clock;
    maxFrameNanos = Nanos.of(maxFrameTime);
    jitter = new Jitter(jitterTolerance);
  }

  /** Returns all the time that was given and never simulated. */
  public Duration dropped() {
    return Duration.ofNanos(droppedNanos);
  }

  /** Starts a frame whose length may have been rounded, as {@code 1f / 60} is. */
  public void startFrame(double seconds, boolean fixedTicks) {
    double exact = Math.min(seconds * 1e9, Long.MAX_VALUE) + nanoFraction;
    long nanos = Math.max(0, Math.round(exact));
    nanoFraction = exact - nanos;
    long slack = fixedTicks ? Math.min(SLACK_NANOS * clock.rate(), Clock.TICK / 8) : 0;
    clock.startFrame(units(nanos, fixedTicks), slack);
  }

  /** Starts a frame of exactly this length. */
  public void startFrameNanos(long nanos, boolean fixedTicks) {
    clock.startFrame(units(nanos, fixedTicks), 0);
  }

  /** Drops the ticks that this frame has still to run. */
  public void dropDueTicks() {
    droppedNanos = Nanos.sum(droppedNanos, clock.dropDueTicks());
  }

  /** Forgets the remainders carried from earlier frames. */
  public void clearCarry() {
    jitter.clear();
    nanoFraction = 0;
    unitFraction = 0;
  }

  private long units(long nanos, boolean fixedTicks) {
    long kept = Math.min(nanos, Math.min(maxFrameNanos, Clock.MAX_UNITS / clock.rate()));
    droppedNanos = Nanos.sum(droppedNanos, nanos - kept);
    long units = kept * clock.rate();
    if (fixedTicks) {
      units = jitter.absorb(units, clock.rate());
    }
    double scale = clock.scale().value();
    if (scale == 1) {
      return units;
    }
    double exact = Math.min(units * scale + unitFraction, (double) Clock.MAX_UNITS);
    long scaled = Math.max(0, Math.round(exact));
    unitFraction = exact - scaled;
    return scaled;
  }
}
