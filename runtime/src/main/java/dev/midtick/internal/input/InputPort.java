package dev.midtick.internal.input;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Where one player's events arrive, from any thread. They wait as counts in one mailbox per loop,
 * so an input that nobody collects does not grow.
 */
public final class InputPort {
  private final List<String> actions;
  private final boolean[] down;
  private final float[] axes;

  /** Takes the events that come before there is a loop. The first loop adopts it. */
  private final Tally firstMailbox;

  /** Weak, since a game may keep its input and build a new loop for each level. */
  private final List<WeakReference<Tally>> mailboxes = new ArrayList<>();

  private long changes;

  // These two belong to the loop's thread.
  private boolean connected;
  private InputFrame frame;

  /** Creates a port for the actions with these names, in index order. */
  public InputPort(List<String> actions) {
    this.actions = List.copyOf(actions);
    down = new boolean[actions.size()];
    axes = new float[actions.size()];
    frame = new InputFrame(actions.size());
    firstMailbox = new Tally(actions.size());
    mailboxes.add(new WeakReference<>(firstMailbox));
  }

  /** Returns the names of the actions, in index order. */
  public List<String> actions() {
    return actions;
  }

  /** Returns what the running tick reads, or else what the last real one did. */
  public InputFrame frame() {
    return frame;
  }

  /** Returns whether a loop was built with this port. */
  public boolean isConnected() {
    return connected;
  }

  /** Presses or releases an action, unless it is that way already. */
  public synchronized void set(int action, boolean isDown) {
    if (down[action] != isDown) {
      down[action] = isDown;
      post(action, isDown ? 1 : 0, isDown ? 0 : 1, 0);
    }
  }

  /** Releases every action that is down. */
  public synchronized void releaseAll() {
    for (int i = 0; i < down.length; i++) {
      set(i, false);
    }
  }

  /** Sets an axis. */
  public synchronized void setAxis(int action, float value) {
    if (Float.compare(axes[action], value) != 0) {
      axes[action] = value;
      changes++;
    }
  }

  /** Adds to a delta. */
  public synchronized void addDelta(int action, float amount) {
    if (amount != 0) {
      post(action, 0, 0, amount);
    }
  }

  private void post(int action, int presses, int releases, float delta) {
    changes++;
    for (int i = mailboxes.size() - 1; i >= 0; i--) {
      Tally mailbox = mailboxes.get(i).get();
      if (mailbox == null) {
        mailboxes.remove(i);
      } else {
        mailbox.presses[action] += presses;
        mailbox.releases[action] += releases;
        mailbox.deltas[action] += delta;
      }
    }
  }

  /** Returns a mailbox for one more loop, which must hold on to it. */
  synchronized Tally connect() {
    if (!connected) {
      connected = true;
      return firstMailbox;
    }
    Tally mailbox = new Tally(down.length);
    mailboxes.add(new WeakReference<>(mailbox));
    return mailbox;
  }

  /**
   * Moves the events out of {@code mailbox} and reads the keys and axes, all at one instant.
   * Returns a number that grows with each change of input.
   */
  synchronized long collect(Tally mailbox, Tally events, boolean[] keys, float[] axisValues) {
    peek(mailbox, events, keys, axisValues);
    mailbox.clear();
    return changes;
  }

  /** Reads what {@link #collect} would, and leaves the events in {@code mailbox}. */
  synchronized void peek(Tally mailbox, Tally events, boolean[] keys, float[] axisValues) {
    events.clear();
    events.addEvents(mailbox);
    System.arraycopy(down, 0, keys, 0, down.length);
    System.arraycopy(axes, 0, axisValues, 0, axes.length);
  }

  void show(InputFrame frame) {
    this.frame = frame;
  }
}
