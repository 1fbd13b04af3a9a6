package dev.midtick;

import dev.midtick.internal.view.LoopMode;
import java.util.Objects;

/**
 * What the loop draws between two ticks. Given the same input per tick, every mode but {@link
 * #VARIABLE} reaches the same true state.
 */
public enum Mode {
  /**
   * Ticks once a frame, by the frame time. The result depends on the frame rate, so this mode is
   * for comparison and cannot be recorded.
   */
  VARIABLE(LoopMode.VARIABLE),

  /** Draws the last tick. Stutters unless frames and ticks line up. */
  FIXED(LoopMode.FIXED),

  /**
   * Draws the last tick with its {@code @Interpolate} fields blended from the tick before. Smooth
   * and never wrong, but one tick behind.
   */
  INTERPOLATE(LoopMode.INTERPOLATE),

  /**
   * Ticks once more by the time left over, draws that and undoes it. No lag; the simulation must
   * scale by {@link Tick#dt()}. Needs {@link StateOps}.
   */
  RENDER_TICK(LoopMode.RENDER_TICK),

  /**
   * Keeps a prediction that advances with each frame and starts again after each real tick. Follows
   * input within a tick more closely than {@link #RENDER_TICK}. Needs {@link StateOps}.
   */
  ACCUMULATED_RENDER_TICK(LoopMode.ACCUMULATED_RENDER_TICK),

  /**
   * Draws the last tick with its {@code @Interpolate} fields blended toward one whole predicted
   * tick. No lag, and the simulation may ignore {@link Tick#dt()}. Needs {@link StateOps}.
   */
  LOOK_AHEAD(LoopMode.LOOK_AHEAD);

  private static final Mode[] ALL = values();

  private final LoopMode inLoop;

  Mode(LoopMode inLoop) {
    this.inLoop = inLoop;
  }

  static LoopMode inLoop(Mode mode) {
    return Objects.requireNonNull(mode, "mode").inLoop;
  }

  static Mode of(LoopMode inLoop) {
    for (Mode mode : ALL) {
      if (mode.inLoop == inLoop) {
        return mode;
      }
    }
    throw new AssertionError(inLoop + " has no public mode");
  }
}
