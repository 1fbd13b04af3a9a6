package dev.midtick.internal.input;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one player's events arrive, from any thread. They wait in one mailbox per loop, which stops
 * growing at {@link EventLog#CAPACITY} if nobody collects them.
 */
public final class InputPort {
  /** The key of the calls that name none. It is no {@code int}, so no game can use it too. */
  public static final long NO_KEY = Long.MIN_VALUE;

  private final List<String> actions;
  private final HeldKeys[] keys;
  private final boolean[] down;
  private final float[] axes;

  /** Takes the events that come before there is a loop. The first loop adopts it. */
  private final Tally firstMailbox;

  /** Weak, since a game may keep its input and build a new loop for each level. */
  private final List<WeakReference<Tally>> mailboxes = new ArrayList<>();

  private long changes;

  // These belong to the loop's thread.
  private boolean hasLoop;
  private InputFrame frame;
  private long framesShown;

  /** Creates a port for the actions with these names, in index order. */
  public InputPort(List<String> actions) {
    this.actions = List.copyOf(actions);
    keys = actions.stream().map(action -> new HeldKeys()).toArray(HeldKeys[]::new);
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

  /** Returns a number that grows whenever a tick or a picture begins or a tick ends. */
  public long framesShown() {
    return framesShown;
  }

  /** Returns whether a loop was built with this port. */
  public boolean hasLoop() {
    return hasLoop;
  }

  /** Presses or releases one of an action's keys. The action is down while any of them is. */
  public synchronized void set(int action, long key, boolean isDown) {
    setDown(action, keys[action].set(key, isDown));
  }

  /** Releases every key that is down. */
  public synchronized void releaseAll() {
    for (int i = 0; i < down.length; i++) {
      keys[i].clear();
      setDown(i, false);
    }
  }

  /** Sets an axis. */
  public synchronized void setAxis(int action, float value) {
    if (Float.compare(axes[action], value) != 0) {
      Tally mailbox;
      for (int i = 0; (mailbox = mailbox(i)) != null; i++) {
        mailbox.events.axisLeaves(action, axes[action]);
      }
      axes[action] = value;
      changes++;
    }
  }

  /** Adds to a delta. */
  public synchronized void addDelta(int action, float amount) {
    if (amount != 0) {
      Tally mailbox;
      for (int i = 0; (mailbox = mailbox(i)) != null; i++) {
        mailbox.deltas[action] += amount;
      }
      changes++;
    }
  }

  /** Has every loop drop the presses, releases and deltas that no real tick has had. */
  public synchronized void dropPending() {
    Tally mailbox;
    for (int i = 0; (mailbox = mailbox(i)) != null; i++) {
      mailbox.dropEvents();
    }
    changes++;
  }

  private void setDown(int action, boolean isDown) {
    if (down[action] != isDown) {
      down[action] = isDown;
      Tally mailbox;
      for (int i = 0; (mailbox = mailbox(i)) != null; i++) {
        mailbox.addEvent(action, isDown, 0);
      }
      changes++;
    }
  }

  /** Returns a mailbox, or null past the last. Those of loops that are gone are removed. */
  private @Nullable Tally mailbox(int index) {
    while (index < mailboxes.size()) {
      Tally mailbox = mailboxes.get(index).get();
      if (mailbox != null) {
        return mailbox;
      }
      mailboxes.remove(index);
    }
    return null;
  }

  /** Returns a mailbox for one more loop, which must hold on to it. */
  synchronized Tally connect() {
    if (!hasLoop) {
      hasLoop = true;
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
  synchronized long collect(Tally mailbox, Tally events, boolean[] downNow, float[] axesNow) {
    events.clear();
    peek(mailbox, events, downNow, axesNow);
    mailbox.clear();
    return changes;
  }

  /** Adds to {@code events} what {@link #collect} would take, and leaves it in {@code mailbox}. */
  synchronized void peek(Tally mailbox, Tally events, boolean[] downNow, float[] axesNow) {
    events.addEvents(mailbox);
    System.arraycopy(down, 0, downNow, 0, down.length);
    System.arraycopy(axes, 0, axesNow, 0, axes.length);
  }

  void show(InputFrame frame) {
    this.frame = frame;
    framesShown++;
  }
}
