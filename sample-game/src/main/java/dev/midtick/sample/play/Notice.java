package dev.midtick.sample.play;

/**
 * A line that is on screen for a few seconds.
 *
 * @param isFailure whether it says that something could not be done
 */
public record Notice(String text, boolean isFailure) {
  /** Replaces what a screen cannot show. */
  public Notice {
    text = Saves.printable(text);
  }

  /** Returns how long it stays. A failure takes longer to read. */
  public double seconds() {
    return isFailure ? 8 : 3;
  }
}
