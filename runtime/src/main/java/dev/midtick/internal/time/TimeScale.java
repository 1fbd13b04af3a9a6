package dev.midtick.internal.time;

/**
 * Game seconds per real second. A scale that a tick set belongs to the game, and goes back and
 * forth with it. One from outside overrides it until a real tick sets another.
 */
public final class TimeScale {
  /** Who sets a scale. */
  public enum Setter {
    /** Code that no rewind undoes and no seek repeats. */
    OUTSIDE,
    /** A real tick. */
    TICK,
    /** A tick that a seek runs. */
    REPEATED_TICK
  }

  private double outside = 1;

  /** NaN until a tick sets one. */
  private double ofGame = Double.NaN;

  private boolean overridden;

  TimeScale() {}

  /** Returns the scale that is in force. */
  public double value() {
    return overridden || Double.isNaN(ofGame) ? outside : ofGame;
  }

  /** Sets the scale, from the next frame on. */
  public void set(Setter setter, double scale) {
    if (setter != Setter.OUTSIDE) {
      ofGame = scale;
      overridden &= setter == Setter.REPEATED_TICK;
    } else if (scale != outside || scale != value()) {
      outside = scale;
      overridden = true;
    }
  }

  /** Returns the game's part, for {@link #restore}. */
  double save() {
    return ofGame;
  }

  void restore(double saved) {
    ofGame = saved;
  }
}
