package dev.midtick.internal.input;

import java.util.List;

/** One loop's side of one {@link InputPort}: deals its events out to real and predicted ticks. */
public final class Player {
  private final InputPort port;
  private final Tally mailbox;
  private final boolean[] down;
  private final float[] axes;

  /** This frame's events. Its deltas shrink as the frame's ticks take their shares. */
  private final Tally fresh;

  /** What no real tick has had. */
  private final Tally pending;

  /** What no picture has shown, whether or not a real tick has had it. */
  private final Tally unshown;

  private final InputFrame real;
  private final InputFrame predicted;

  Player(InputPort port) {
    int actions = port.actions().size();
    this.port = port;
    mailbox = port.connect();
    down = new boolean[actions];
    axes = new float[actions];
    fresh = new Tally(actions);
    pending = new Tally(actions);
    unshown = new Tally(actions);
    real = new InputFrame(actions);
    predicted = new InputFrame(actions);
  }

  /** Returns the names of the actions, in index order. */
  public List<String> actions() {
    return port.actions();
  }

  /** Returns where the player's events arrive. */
  public InputPort port() {
    return port;
  }

  /** Returns what real and repeated ticks read. Writing to it substitutes their input. */
  public InputFrame real() {
    return real;
  }

  /** Returns what predicted ticks read. Writing to it substitutes their input. */
  public InputFrame predicted() {
    return predicted;
  }

  /**
   * Returns a tick of one second with the keys and axes as they are now, and at its start the
   * events that no real tick has had. Consumes nothing.
   */
  public InputFrame peekNow() {
    Tally events = new Tally(down.length);
    boolean[] keys = new boolean[down.length];
    float[] axisValues = new float[down.length];
    events.addEvents(pending);
    port.peek(mailbox, events, keys, axisValues);
    InputFrame frame = new InputFrame(down.length);
    events.fill(frame, 1, 1, keys, axisValues);
    frame.setLength(0, 1);
    return frame;
  }

  long poll() {
    long changes = port.collect(mailbox, fresh, down, axes);
    pending.addEvents(fresh);
    unshown.addEvents(fresh);
    return changes;
  }

  void pass(long units) {
    pending.pass(units, down);
    unshown.pass(units, down);
  }

  void consume(double seconds, long ticksAfter) {
    pending.fill(real, seconds, 0, down, axes);
    for (int i = 0; i < axes.length; i++) {
      double all = pending.deltas[i];
      float share = (float) (all - fresh.deltas[i] * ticksAfter / (ticksAfter + 1));
      real.setAnalog(i, axes[i], share);
      fresh.deltas[i] = ticksAfter == 0 ? 0 : all - share;
    }
    pending.clear();
    System.arraycopy(fresh.deltas, 0, pending.deltas, 0, axes.length);
  }

  void peekPending(double seconds, long ahead) {
    pending.fill(predicted, seconds, ahead, down, axes);
  }

  void peekUnshown(double seconds) {
    unshown.fill(predicted, seconds, 0, down, axes);
  }

  boolean hasDroppedSincePicture() {
    return unshown.dropsEarlier;
  }

  void markShown() {
    unshown.clear();
  }

  void show(boolean prediction) {
    port.show(prediction ? predicted : real);
  }

  void discard() {
    port.collect(mailbox, fresh, down, axes);
    fresh.clear();
    pending.clear();
    unshown.clear();
  }
}
