package dev.midtick.internal.input;

/** Cuts, from the input of a whole tick, what a live player had given in a part of it. */
public final class FrameSlicer {
  private final Tally tally;
  private final boolean[] down;
  private final float[] axes;
  private final InputFrame part;

  /** Creates a slicer for frames of this many actions. */
  public FrameSlicer(int actions) {
    tally = new Tally(actions);
    down = new boolean[actions];
    axes = new float[actions];
    part = new InputFrame(actions);
  }

  /**
   * Returns the input from {@code from} up to {@code to}, in the clock's units, in a frame that the
   * next call reuses. Before 0, the keys are as the tick began. Deltas and axes have no times, so a
   * part gets its share of the deltas, and the axes that the tick ends with.
   */
  public InputFrame slice(InputFrame whole, long from, long to, double seconds) {
    if (from == 0 && to == whole.units()) {
      return whole;
    }
    tally.clear();
    for (int action = 0; action < down.length; action++) {
      down[action] = whole.isDownAtEnd(action);
      axes[action] = whole.axis(action);
      tally.deltas[action] = (double) whole.delta(action) * (to - from) / whole.units();
    }
    EventLog events = whole.events();
    int event = events.size();
    for (; event > 0 && events.time(event - 1) >= from; event--) {
      down[events.action(event - 1)] = !events.isPress(event - 1);
    }
    long now = from;
    for (; event < events.size() && events.time(event) < to; event++) {
      tally.pass(events.time(event) - now, down);
      now = events.time(event);
      add(whole, event, now - from);
    }
    tally.pass(to - now, down);
    tally.fill(part, seconds, 0, down, axes);
    part.setConnected(whole.isConnected());
    return part;
  }

  private void add(InputFrame whole, int event, long time) {
    int action = whole.events().action(event);
    down[action] = whole.events().isPress(event);
    tally.addEvent(action, down[action], time);
    for (int axis = 0; whole.events().axesMoved() && axis < axes.length; axis++) {
      tally.events.axisLeaves(axis, whole.axisAt(event, axis));
    }
  }
}
