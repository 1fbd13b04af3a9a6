package dev.midtick.internal.loop;

import dev.midtick.internal.view.LoopMode;

/** Holds a loop's one recording or playback. */
public final class ReplaySlot {
  private ReplayHook hook = ReplayHook.NONE;

  ReplaySlot() {}

  /** Returns whether a replay decides the input. */
  public boolean isPlaying() {
    return hook().isPlayback();
  }

  /** Ends the recording or the playback, if there is one. */
  public void stop() {
    start(ReplayHook.NONE);
  }

  boolean isRecording() {
    return hook().isRunning() && !isPlaying();
  }

  void start(ReplayHook next) {
    hook.end();
    hook = next;
  }

  /** Returns the running recording or playback, or {@link ReplayHook#NONE}. */
  ReplayHook hook() {
    if (!hook.isRunning()) {
      stop();
    }
    return hook;
  }

  void requireSupport(LoopMode mode) {
    if (mode == LoopMode.VARIABLE && hook().isRunning()) {
      throw new IllegalStateException(
          "Replays need fixed ticks, which VARIABLE lacks. Close the "
              + (isPlaying() ? "Playback" : "Recording")
              + " first.");
    }
  }
}
