package dev.midtick.internal.replay;

import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.time.Clock;

/**
 * One player's input for a tick, as a file's entries or a match's packets build it up. Held keys
 * stay down, axes keep their values, and counts and held times follow from the events. The writer
 * keeps one in step with the reader's, and writes only where it is wrong.
 */
public final class StoredInput {
  private final InputFrame frame;

  /** The clock's units for which each action is down, if no more events come. */
  private final long[] held;

  /** Whether an entry has given the held time in seconds instead. */
  private final boolean[] isStated;

  /** Creates the input of a player who gives none. */
  public StoredInput(int actions) {
    frame = new InputFrame(actions);
    held = new long[actions];
    isStated = new boolean[actions];
  }

  /** Returns the input, which is whole after {@link #finishTick}. */
  public InputFrame frame() {
    return frame;
  }

  /** Goes on to the next tick, which has no entries yet. */
  public void startTick() {
    frame.hideEdges();
    for (int i = 0; i < held.length; i++) {
      held[i] = frame.isDownAtEnd(i) ? Clock.TICK : 0;
      isStated[i] = false;
      frame.setAnalog(i, frame.axis(i), 0);
    }
  }

  /** Works out the held times, which need the tick's rate. */
  public void finishTick(int rate) {
    frame.setLength(1.0 / rate, Clock.TICK);
    for (int i = 0; i < held.length; i++) {
      boolean down = isStated[i] ? frame.isDown(i) : held[i] > 0 || frame.presses(i) > 0;
      float seconds = isStated[i] ? frame.heldSeconds(i) : frame.secondsOf(held[i]);
      frame.setHeld(i, down, frame.isDownAtEnd(i), Math.min(seconds, Format.dt(rate)));
    }
  }

  /** Has a key be down or up from the start of the tick, with no event. */
  public void hold(int action, boolean isDown) {
    held[action] = isDown ? Clock.TICK : 0;
    frame.setHeld(action, isDown, isDown, 0);
  }

  /** Adds a press or a release, {@code time} of the clock's units into the tick. */
  public void event(int action, boolean isPress, long time) {
    int count = frame.events().size();
    // Times fall in a forged file, and where a match has joined two ticks' input.
    long at = count == 0 ? time : Math.max(time, frame.events().time(count - 1));
    frame.events().add(action, isPress, at);
    frame.setCounts(
        action,
        frame.presses(action) + (isPress ? 1 : 0),
        frame.releases(action) + (isPress ? 0 : 1));
    long units = held[action] + (isPress ? Clock.TICK - at : at - Clock.TICK);
    held[action] = Math.max(0, Math.min(units, Clock.TICK));
    frame.setHeld(action, frame.isDown(action), isPress, frame.heldSeconds(action));
  }

  /** Replaces what the events say of an action. */
  void button(int action, Entry entry) {
    boolean down = entry.has(Format.DOWN);
    float seconds = entry.has(Format.HAS_HELD) ? entry.value : down ? Float.MAX_VALUE : 0;
    isStated[action] = true;
    frame.setHeld(action, down, entry.has(Format.STAYS_DOWN), seconds);
    frame.setCounts(action, entry.presses, entry.releases);
  }

  /** Sets an axis from now on. */
  public void axis(int action, float value) {
    frame.events().axisLeaves(action, frame.axis(action));
    frame.setAnalog(action, value, frame.delta(action));
  }

  /** Sets this tick's delta. */
  public void delta(int action, float value) {
    frame.setAnalog(action, frame.axis(action), value);
  }

  /** Goes to where another is between two ticks' entries. */
  public void set(StoredInput other) {
    frame.set(other.frame);
  }

  /** Lets go of all keys, and centres all axes. */
  void clear() {
    frame.clear();
  }
}
