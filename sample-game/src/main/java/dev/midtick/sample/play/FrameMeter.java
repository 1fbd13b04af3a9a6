package dev.midtick.sample.play;

/** Measures the frame rate, twice a second so that the figure can be read. */
public final class FrameMeter {
  private int frames;
  private double seconds;
  private int rate;

  /** Counts a frame of this length. */
  public void count(double frameSeconds) {
    frames++;
    seconds += frameSeconds;
    if (seconds >= 0.5) {
      rate = (int) Math.round(frames / seconds);
      frames = 0;
      seconds = 0;
    }
  }

  /** Returns the frames a second. */
  public int rate() {
    return rate;
  }
}
