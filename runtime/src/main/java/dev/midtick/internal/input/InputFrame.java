package dev.midtick.internal.input;

import java.util.Arrays;

/**
 * Everything that one tick can read of one player's input, by action index. A plain value that is
 * filled again for each tick, so a replay can read it out or write its own into it.
 */
public final class InputFrame {
  private final boolean[] down;
  private final int[] presses;
  private final int[] releases;
  private final float[] heldSeconds;
  private final float[] axes;
  private final float[] deltas;

  /** Creates a frame without input. */
  public InputFrame(int actions) {
    down = new boolean[actions];
    presses = new int[actions];
    releases = new int[actions];
    heldSeconds = new float[actions];
    axes = new float[actions];
    deltas = new float[actions];
  }

  /** Returns the number of actions. */
  public int size() {
    return down.length;
  }

  /** Returns whether the action was down at any time in the tick. */
  public boolean isDown(int action) {
    return down[action];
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

  /** Sets what the tick reads of the action as a button. */
  public void setButton(int action, boolean isDown, int pressed, int released, float held) {
    down[action] = isDown;
    presses[action] = pressed;
    releases[action] = released;
    heldSeconds[action] = held;
  }

  /** Sets the action's axis and delta. */
  public void setAnalog(int action, float axis, float delta) {
    axes[action] = axis;
    deltas[action] = delta;
  }

  /** Takes the values of a frame of the same size. */
  public void set(InputFrame other) {
    for (int i = 0; i < size(); i++) {
      setButton(i, other.down[i], other.presses[i], other.releases[i], other.heldSeconds[i]);
      setAnalog(i, other.axes[i], other.deltas[i]);
    }
  }

  /** Removes the presses and releases, and keeps the rest. */
  public void hideEdges() {
    Arrays.fill(presses, 0);
    Arrays.fill(releases, 0);
  }

  /** Removes all input. */
  public void clear() {
    for (int i = 0; i < size(); i++) {
      setButton(i, false, 0, 0, 0);
      setAnalog(i, 0, 0);
    }
  }
}
