package dev.midtick.internal.loop;

import dev.midtick.internal.view.LoopMode;
import org.jspecify.annotations.Nullable;

/**
 * The calls that change how a loop runs. Between frames they act at once. From a real tick or from
 * draw code they wait until it returns, and from any other tick they are dropped.
 *
 * @param <T> the root of the state
 */
public final class Controls<T> {
  private final Engine<T> engine;

  // Fields and not a queue, so that a game may call a setter in every tick without allocating.
  private @Nullable LoopMode mode;
  private int tickRate;
  private double timeScale = Double.NaN;
  private @Nullable Boolean paused;
  private @Nullable T state;

  Controls(Engine<T> engine) {
    this.engine = engine;
  }

  /** Changes the mode. */
  public void setMode(LoopMode mode) {
    if (!engine.isUnreal()) {
      engine.replaySlot().requireSupport(mode);
      this.mode = mode;
      apply();
    }
  }

  /** Changes the tick rate, from the next tick boundary, unless a replay decides it. */
  public void setTickRate(int tickRate) {
    if (!engine.isUnreal() && !engine.replaySlot().isPlaying()) {
      this.tickRate = tickRate;
      apply();
    }
  }

  /** Changes the time scale, from the next frame. */
  public void setTimeScale(double timeScale) {
    if (!engine.isUnreal()) {
      this.timeScale = timeScale;
      apply();
    }
  }

  /** Pauses or resumes. */
  public void setPaused(boolean paused) {
    if (!engine.isUnreal()) {
      this.paused = paused;
      apply();
    }
  }

  /** Starts again from tick 0 with {@code state}. */
  public void reset(T state) {
    if (!engine.isUnreal()) {
      this.state = state;
      apply();
    }
  }

  /** Carries out what was asked for, unless a tick or draw code is still running. */
  void apply() {
    if (!engine.isIdle()) {
      return;
    }
    if (mode != null) {
      engine.setMode(mode);
      mode = null;
    }
    if (tickRate != 0) {
      engine.clock().setRate(tickRate);
      tickRate = 0;
    }
    if (!Double.isNaN(timeScale)) {
      engine.timer().setScale(timeScale);
      timeScale = Double.NaN;
    }
    if (paused != null) {
      engine.setPaused(paused);
      paused = null;
    }
    if (state != null) {
      engine.reset(state);
      state = null;
    }
  }
}
