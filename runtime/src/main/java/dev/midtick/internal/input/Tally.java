package dev.midtick.internal.input;

import java.util.Arrays;

/** One player's input added up over a stretch of game time. */
final class Tally {
  final int[] presses;
  final int[] releases;
  final double[] deltas;

  // In the clock's whole units, so that how frames cut up a tick cannot change a held time.
  private final long[] held;
  private long span;

  Tally(int actions) {
    presses = new int[actions];
    releases = new int[actions];
    deltas = new double[actions];
    held = new long[actions];
  }

  void addEvents(Tally other) {
    for (int i = 0; i < presses.length; i++) {
      presses[i] += other.presses[i];
      releases[i] += other.releases[i];
      deltas[i] += other.deltas[i];
    }
  }

  void pass(long units, boolean[] down) {
    span += units;
    for (int i = 0; i < held.length; i++) {
      if (down[i]) {
        held[i] += units;
      }
    }
  }

  /**
   * Describes a tick of {@code seconds} that covers this tally and then {@code ahead} more units in
   * which no key changes.
   */
  void fill(InputFrame frame, double seconds, long ahead, boolean[] down, float[] axes) {
    for (int i = 0; i < held.length; i++) {
      long units = down[i] ? held[i] + ahead : held[i];
      float heldSeconds = units == 0 ? 0 : (float) (seconds * ((double) units / (span + ahead)));
      frame.setButton(i, units > 0 || presses[i] > 0, presses[i], releases[i], heldSeconds);
      frame.setAnalog(i, axes[i], (float) deltas[i]);
    }
  }

  void clear() {
    Arrays.fill(presses, 0);
    Arrays.fill(releases, 0);
    Arrays.fill(deltas, 0);
    Arrays.fill(held, 0);
    span = 0;
  }
}
