package dev.midtick;

import dev.midtick.internal.replay.Replayer;

/**
 * A {@link Replay} that a loop is playing. Update and render the loop as usual; its pause, step,
 * rewind, time scale and mode all work. It belongs to the loop's thread.
 */
public final class Playback {
  private final Replayer replayer;

  Playback(Replayer replayer) {
    this.replayer = replayer;
  }

  /**
   * Goes back or forth to where {@code tick} ticks of the replay have run. The ticks on the way run
   * with {@link Tick#effectsAllowed()} false; if one throws, the seek ends just after it.
   *
   * @throws IllegalArgumentException unless {@code tick} is from 0 to {@link Replay#tickCount()}
   * @throws IllegalStateException if the playback has been closed, or to go back where the state
   *     holds a native physics world
   */
  public void seek(long tick) {
    replayer.seek(tick);
  }

  /** Returns how many ticks of the replay have run. */
  public long position() {
    return replayer.position();
  }

  /** Returns whether the last tick has run, or the playback has been closed. */
  public boolean isFinished() {
    return !replayer.hasTick() || !replayer.isRunning();
  }

  /**
   * Returns whether the game has been seen to differ from the recorded one. Only some ticks are
   * checked while playing; {@link GameLoop#verify} finds the first that differs.
   */
  public boolean hasDiverged() {
    return replayer.hasDiverged();
  }

  /**
   * Gives the loop back to live input, from where it is. Until then a finished playback holds the
   * loop at its last tick. Call it between frames.
   */
  public void close() {
    replayer.close();
  }
}
