package dev.midtick.internal.input;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one tick can read of one player's input, by action index. A plain value that is
 * filled again for each tick, so a replay can read it out or write its own into it.
 */
public final class InputFrame {
  private final boolean[] down;
  private final boolean[] downAtEnd;
  private final int[] presses;
  private final int[] releases;
  private final float[] heldSeconds;
  private final float[] axes;
  private final float[] deltas;
  private final EventLog events;

  private boolean isConnected = true;

  // The tick's length, twice.
  private double seconds;
  private long units;

  /** Creates a frame without input. */
  public InputFrame(int actions) {
    down = new boolean[actions];
    downAtEnd = new boolean[actions];
    presses = new int[actions];
    releases = new int[actions];
    heldSeconds = new float[actions];
    axes = new float[actions];
    deltas = new float[actions];
    events = new EventLog(actions);
  }

  /** Returns the number of actions. */
  public int size() {
    return down.length;
  }

  /** Returns false for an empty seat of a match. */
  public boolean isConnected() {
    return isConnected;
  }

  /** Sets what {@link #isConnected} returns. */
  public void setConnected(boolean isConnected) {
    this.isConnected = isConnected;
  }

  /** Returns whether the action was down at any time in the tick. */
  public boolean isDown(int action) {
    return down[action];
  }

  /** Returns whether the action was down when the tick ended. */
  public boolean isDownAtEnd(int action) {
    return downAtEnd[action];
  }

  /** Returns how often the action went down. */
  public int presses(int action) {
    return presses[action];
  }

  /** Returns how often the action went up. */
  public int releases(int action) {
    return releases[action];
  }

  /** Returns for how long the action was down. */
  public float heldSeconds(int action) {
    return heldSeconds[action];
  }

  /** Returns the action's axis. */
  public float axis(int action) {
    return axes[action];
  }

  /** Returns the action's delta. */
  public float delta(int action) {
    return deltas[action];
  }

  /** Returns the presses and releases in order. */
  public EventLog events() {
    return events;
  }

  /** Returns how many seconds into the tick an event came. */
  public float secondsAt(int event) {
    return secondsOf(events.time(event));
  }

  /** Returns an axis as it was at an event. */
  public float axisAt(int event, int action) {
    return events.axis(event, action, axes[action]);
  }

  /** Returns the length of the tick in the units of its events. */
  public long units() {
    return units;
  }

  /** Converts a part of the tick from the clock's units. */
  public float secondsOf(long part) {
    return part == 0 ? 0 : (float) (seconds * ((double) part / units));
  }

  /** Sets the length of the tick, in seconds and in the units of its events. */
  public void setLength(double seconds, long units) {
    this.seconds = seconds;
    this.units = units;
  }

  /** Sets whether the action was down at any time, whether it is at the end, and for how long. */
  public void setHeld(int action, boolean isDown, boolean isDownAtEnd, float held) {
    down[action] = isDown;
    downAtEnd[action] = isDownAtEnd;
    heldSeconds[action] = held;
  }

  /** Sets how often the action went down and up. */
  public void setCounts(int action, int pressed, int released) {
    presses[action] = pressed;
    releases[action] = released;
  }

  /** Sets the action's axis and delta. */
  public void setAnalog(int action, float axis, float delta) {
    axes[action] = axis;
    deltas[action] = delta;
  }

  /** Takes the values of a frame of the same size. */
  public void set(InputFrame other) {
    set(other, null);
  }

  /**
   * Takes the values of another frame.
   *
   * @param actions the index here of each of its actions, or null if they are the same
   */
  public void set(InputFrame other, int @Nullable [] actions) {
    clear();
    for (int i = 0; i < other.size(); i++) {
      int action = actions == null ? i : actions[i];
      setHeld(action, other.down[i], other.downAtEnd[i], other.heldSeconds[i]);
      setCounts(action, other.presses[i], other.releases[i]);
      setAnalog(action, other.axes[i], other.deltas[i]);
    }
    isConnected = other.isConnected;
    setLength(other.seconds, other.units);
    events.addAll(other.events, 0, actions);
  }

  /** Removes the presses and releases, and keeps the rest. */
  public void hideEdges() {
    Arrays.fill(presses, 0);
    Arrays.fill(releases, 0);
    events.clear();
  }

  /** Makes this the frame of a player who gives no input. */
  public void clear() {
    isConnected = true;
    hideEdges();
    for (int i = 0; i < size(); i++) {
      setHeld(i, false, false, 0);
      setAnalog(i, 0, 0);
    }
  }
}
