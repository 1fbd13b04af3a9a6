package dev.midtick.sample.play;

import dev.midtick.GameLoop;

/** How long each tick in a loop's history was, since the player may change the rate at any time. */
public final class TickLengths {
  /** Covers the rounding of many lengths to floats. */
  private static final double TOLERANCE = 1e-4;

  /** By tick number, so that a rewind needs no care. A tick in {@code VARIABLE} has 0. */
  private final float[] lengths;

  /** The latest ticks, and their length together. */
  public record Span(int ticks, double seconds) {}

  TickLengths(int history) {
    lengths = new float[history];
  }

  void note(long number, float dt, boolean isFixed) {
    lengths[Math.floorMod(number, lengths.length)] = isFixed ? dt : 0;
  }

  /** Goes back by {@code seconds}, or as far as the history has fixed ticks. */
  Span lastFixed(double seconds, GameLoop<?> loop) {
    int ticks = 0;
    double sum = 0;
    while (ticks < loop.rewindableTicks() && sum < seconds - TOLERANCE) {
      float length = lengths[Math.floorMod(loop.tickCount() - ticks - 1, lengths.length)];
      if (length == 0) {
        break;
      }
      sum += length;
      ticks++;
    }
    return new Span(ticks, sum);
  }
}
