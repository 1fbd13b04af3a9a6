package dev.midtick.benchmarks.state;

import java.util.Random;

/** The arithmetic that the scenes share. */
final class Numbers {
  private Numbers() {}

  static long mix(long hash, double value) {
    return Long.rotateLeft((hash ^ Double.doubleToLongBits(value)) * 0x9E3779B97F4A7C15L, 29);
  }

  /** Returns a multiple of a quarter from 0 up to {@code limit}. */
  static float quarters(Random random, int limit) {
    return random.nextInt(4 * limit) / 4f;
  }

  static float turn(float degrees) {
    return degrees < 355 ? degrees + 5 : degrees - 355;
  }

  static float lerpDegrees(float from, float to, float alpha) {
    float step = to - from;
    if (Math.abs(step) > 180) {
      step -= Math.copySign(360, step);
    }
    return from + step * alpha;
  }
}
