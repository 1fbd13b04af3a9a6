package dev.midtick.internal.loop;

import dev.midtick.Mode;

/** Holds a loop's one recording or playback. */
public final class Deck {
  private Tape tape = Tape.NONE;

  Deck() {}

  /** Returns whether a replay decides the input. */
  public boolean isPlaying() {
    return tape().isPlayback();
  }

  /** Ends the recording or the playback, if there is one. */
  public void eject() {
    insert(Tape.NONE);
  }

  boolean isRecording() {
    return tape().isRunning() && !isPlaying();
  }

  void insert(Tape next) {
    tape.end();
    tape = next;
  }

  /** Returns the running tape, or {@link Tape#NONE}. */
  Tape tape() {
    if (!tape.isRunning()) {
      eject();
    }
    return tape;
  }

  void requireSupport(Mode mode) {
    if (mode == Mode.VARIABLE && tape().isRunning()) {
      throw new IllegalStateException(
          "Replays need fixed ticks, which VARIABLE lacks. Close the "
              + (isPlaying() ? "Playback" : "Recording")
              + " first.");
    }
  }
}
