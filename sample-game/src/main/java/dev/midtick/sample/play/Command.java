package dev.midtick.sample.play;

import org.jspecify.annotations.Nullable;

/** What a user can ask of the loop and the view. None of it is game input. */
public enum Command {
  /** Switches to the mode before. */
  PREVIOUS_MODE,
  /** Switches to the mode after. */
  NEXT_MODE,
  /** Raises the tick rate. */
  MORE_TICKS,
  /** Lowers the tick rate. */
  FEWER_TICKS,
  /** Turns slow motion on or off. */
  SLOW_MOTION,
  /** Turns the onion skin on or off. */
  ONION_SKIN,
  /** Pauses or resumes. */
  PAUSE,
  /** Pauses and runs one tick. */
  STEP,
  /** Opens or closes the side-by-side view. */
  COMPARE,
  /** Writes the save file. */
  SAVE,
  /** Goes back to the file that was saved or loaded last. */
  LOAD,
  /** Writes the last seconds as a replay. */
  CLIP;

  /** Returns the command on a printable key, if there is one. */
  public static @Nullable Command forKey(char key) {
    return switch (Character.toLowerCase(key)) {
      case 'r' -> SLOW_MOTION;
      case 'f' -> ONION_SKIN;
      case 'p' -> PAUSE;
      case '.' -> STEP;
      default -> null;
    };
  }

  /** Returns whether holding its key should repeat it. */
  public boolean repeats() {
    return this == MORE_TICKS || this == FEWER_TICKS || this == STEP;
  }

  /** Returns whether it leaves the game and its time alone, so that a match can allow it. */
  boolean changesOnlyThePicture() {
    return this == PREVIOUS_MODE || this == NEXT_MODE || this == ONION_SKIN;
  }
}
