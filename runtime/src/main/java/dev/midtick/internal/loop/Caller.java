package dev.midtick.internal.loop;

import dev.midtick.internal.time.TimeScale;
import org.jspecify.annotations.Nullable;

/** Which of the game's code a loop is running, and so what a call to the loop may do. */
final class Caller {
  /** What a loop may be busy with, besides a tick. */
  enum Work {
    NONE,
    DRAWING,
    ENDING_EFFECTS,
    DRY_RUN
  }

  private final TickContext context;
  private Work work = Work.NONE;

  Caller(TickContext context) {
    this.context = context;
  }

  void set(Work work) {
    this.work = work;
  }

  boolean isIdle() {
    return work == Work.NONE && context.running() == null;
  }

  /** Throws if called from a tick, an effect or draw code. */
  void requireIdle(String call) {
    if (!isIdle()) {
      String from = work == Work.ENDING_EFFECTS ? "an effect" : "draw code";
      throw new IllegalStateException(
          call
              + "() was called from "
              + (context.running() == null ? from : "a tick")
              + " of the same loop. Call it between frames instead.");
    }
  }

  /** Throws unless the objects hold the true state at the end of a tick. */
  void requireBetweenTicks(String call) {
    if (context.running() != null) {
      throw new IllegalStateException(
          call
              + "() was called from a tick, which is half done. Call it between frames, or from"
              + " tick.whenConfirmed(...).");
    } else if (work != Work.ENDING_EFFECTS) {
      requireIdle(call);
    }
  }

  /** Returns whether a tick is running whose result the next picture is to blend toward. */
  boolean isInTrueTick() {
    TickKind running = context.running();
    return running != null && running.mayBeFinal();
  }

  /** Returns whether a tick that will be undone is running, or playing an effect. */
  boolean isPredicting() {
    TickKind running = context.running();
    return running != null && running.isPredicted();
  }

  /** Returns whether the caller is a tick that will be undone or has already happened. */
  boolean isUnreal() {
    return work == Work.DRY_RUN || (tick() != null && tick() != TickKind.REAL);
  }

  /** Returns who the caller is to the time scale, or null if its change does not count. */
  TimeScale.@Nullable Setter timeScaleSetter() {
    TickKind tick = tick();
    if (work == Work.DRY_RUN || (tick != null && tick.isPredicted())) {
      return null;
    } else if (tick == null) {
      return TimeScale.Setter.OUTSIDE;
    }
    return tick == TickKind.REAL ? TimeScale.Setter.TICK : TimeScale.Setter.REPEATED_TICK;
  }

  /** An effect runs only once, so its calls count like those from outside. */
  private @Nullable TickKind tick() {
    return context.isPlayingEffect() ? null : context.running();
  }
}
