package dev.midtick.internal.loop;

import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.time.Clock;

/** A recording or a playback, as the {@link Engine} sees it. The defaults are for neither. */
public interface ReplayHook {
  /** The hook of a loop that neither records nor plays. */
  ReplayHook NONE = () -> false;

  /** Returns false once it has ended, by itself or through {@link #end}. */
  boolean isRunning();

  /** Returns whether it decides the input and the tick rate. */
  default boolean isPlayback() {
    return false;
  }

  /** Returns false to stop the clock at the tick boundary where it is. */
  default boolean hasTick() {
    return true;
  }

  /**
   * Called when the players hold the input of a predicted tick of {@code seconds}, which ends
   * {@code end} of the clock's units into the tick under way.
   */
  default void beforePrediction(double seconds, long end) {}

  /** Called when the players hold the input of a real tick. */
  default void beforeTick() {}

  /** Called when the clock has counted that tick, before its calls to the loop take effect. */
  default void afterTick(boolean threw) {}

  /** Stands for {@link #beforeTick} and {@link #afterTick} in a match, once a tick is final. */
  default void confirmed(Clock.Mark start, InputFrame[] inputs, SavedState after) {}

  /** Called when a match has replaced the state, so that no replay can go on. */
  default void interrupt(String why) {}

  /** Called when the state and the clock have gone back. */
  default void rewound(int ticks) {}

  /** Called when the engine lets go of it. */
  default void end() {}
}
