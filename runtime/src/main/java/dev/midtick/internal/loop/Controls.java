package dev.midtick.internal.loop;

import dev.midtick.internal.time.Clock;
import dev.midtick.internal.time.TimeScale;
import dev.midtick.internal.view.LoopMode;
import org.jspecify.annotations.Nullable;

/**
 * The calls that change how a loop runs. Between frames they act at once. From a real tick, an
 * effect or draw code they wait until it returns, and from any other tick they are dropped.
 *
 * @param <T> the root of the state
 */
public final class Controls<T> {
  private final Engine<T> engine;
  private final Caller caller;

  // Fields and not a queue, so that a game may call a setter in every tick without allocating.
  private @Nullable LoopMode mode;
  private int tickRate;
  private double timeScale;
  private TimeScale.@Nullable Setter timeScaleSetter;
  private @Nullable Boolean paused;
  private @Nullable Runnable restart;

  Controls(Engine<T> engine, Caller caller) {
    this.caller = caller;
    this.engine = engine;
  }

  /** Changes the mode. */
  public void setMode(LoopMode mode) {
    if (mode == LoopMode.VARIABLE && engine.match() != null) {
      throw new IllegalStateException(
          "A match needs fixed ticks, which VARIABLE lacks. Close the Match first.");
    }
    if (!caller.isUnreal()) {
      engine.replaySlot().requireSupport(mode);
      this.mode = mode;
      apply();
    }
  }

  /** Changes the tick rate, from the next tick boundary, unless a replay decides it. */
  public void setTickRate(int tickRate) {
    if (tickRate != engine.clock().rate()) {
      engine.requireNoMatch("setTickRate");
    }
    if (!caller.isUnreal() && !engine.replaySlot().isPlaying()) {
      this.tickRate = tickRate;
      apply();
    }
  }

  /** Changes the time scale, from the next frame. A seek's ticks do so too. */
  public void setTimeScale(double timeScale) {
    if (timeScale != 1) {
      engine.requireNoMatch("setTimeScale");
    }
    TimeScale.Setter setter = caller.timeScaleSetter();
    if (setter != null) {
      this.timeScale = timeScale;
      timeScaleSetter = setter;
      apply();
    }
  }

  /** Pauses or resumes. */
  public void setPaused(boolean paused) {
    if (paused) {
      engine.requireNoMatch("pause");
    }
    if (!caller.isUnreal()) {
      this.paused = paused;
      apply();
    }
  }

  /** Starts again from tick 0 with {@code state}. */
  public void reset(T state) {
    engine.requireNoMatch("reset");
    load(state, null, () -> {});
  }

  /**
   * Starts again with {@code state}, at {@code start} or else at tick 0, unless {@code first}
   * throws.
   */
  public void load(T state, Clock.@Nullable Mark start, Runnable first) {
    engine.requireNoMatch("load");
    if (!caller.isUnreal()) {
      restart =
          () -> {
            first.run();
            engine.reset(state, start);
          };
      apply();
    }
  }

  /** Carries out what was asked for, unless a tick or draw code is still running. */
  void apply() {
    if (!caller.isIdle()) {
      return;
    }
    engine.finishMatch();
    if (mode != null) {
      engine.setMode(mode);
      mode = null;
    }
    if (tickRate != 0) {
      engine.clock().setRate(tickRate);
      tickRate = 0;
    }
    applyTimeScale();
    if (paused != null) {
      engine.setPaused(paused);
      paused = null;
    }
    if (restart != null) {
      Runnable next = restart;
      restart = null;
      next.run();
    }
  }

  /** Carries out that part alone, which must come before a tick's end is saved. */
  void applyTimeScale() {
    if (timeScaleSetter != null) {
      engine.clock().scale().set(timeScaleSetter, timeScale);
      timeScaleSetter = null;
    }
  }
}
