package dev.midtick.sample.game;

/** Trigonometry in floats and radians. */
final class Angles {
  static final float QUARTER_TURN = (float) (Math.PI / 2);
  static final float TURN = (float) (Math.PI * 2);

  private Angles() {}

  static float of(float dx, float dy) {
    return (float) StrictMath.atan2(dy, dx);
  }

  static float cos(float angle) {
    return (float) StrictMath.cos(angle);
  }

  static float sin(float angle) {
    return (float) StrictMath.sin(angle);
  }

  /** Returns the same direction between minus pi and pi. */
  static float wrap(float angle) {
    return angle - TURN * Math.round(angle / TURN);
  }
}
