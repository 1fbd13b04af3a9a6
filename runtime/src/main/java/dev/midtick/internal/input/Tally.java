package dev.midtick.internal.input;

import java.util.Arrays;

/** One player's input added up over a stretch of game time. */
final class Tally {
  final int[] presses;
  final int[] releases;
  final double[] deltas;
  final EventLog events;

  /** Whether what came before this stretch, and no tick has had, is to be dropped. */
  boolean dropsEarlier;

  // In the clock's whole units, so that how frames cut up a tick cannot change a held time.
  private final long[] held;
  private long span;

  Tally(int actions) {
    presses = new int[actions];
    releases = new int[actions];
    deltas = new double[actions];
    events = new EventLog(actions);
    held = new long[actions];
  }

  void addEvent(int action, boolean isPress, long time) {
    (isPress ? presses : releases)[action]++;
    events.add(action, isPress, time);
  }

  /** Takes in input that counts from the present end of this stretch. */
  void addEvents(Tally other) {
    if (other.dropsEarlier) {
      dropEvents();
    }
    events.addAll(other.events, span, null);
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
    frame.setConnected(true);
    frame.setLength(seconds, span + ahead);
    for (int i = 0; i < held.length; i++) {
      long units = down[i] ? held[i] + ahead : held[i];
      frame.setHeld(i, units > 0 || presses[i] > 0, down[i], frame.secondsOf(units));
      frame.setCounts(i, presses[i], releases[i]);
      frame.setAnalog(i, axes[i], (float) deltas[i]);
    }
    frame.events().clear();
    frame.events().addAll(events, 0, null);
  }

  /** Drops the presses, releases and deltas, here and wherever this tally is added. */
  void dropEvents() {
    Arrays.fill(presses, 0);
    Arrays.fill(releases, 0);
    Arrays.fill(deltas, 0);
    events.clear();
    dropsEarlier = true;
  }

  void clear() {
    dropEvents();
    dropsEarlier = false;
    Arrays.fill(held, 0);
    span = 0;
  }
}
