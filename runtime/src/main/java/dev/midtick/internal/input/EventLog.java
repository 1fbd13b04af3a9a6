package dev.midtick.internal.input;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One player's presses and releases in order, each with its time in the clock's units and the axes
 * at that moment.
 *
 * <p>An event holds no axes. An axis notes the value that it leaves instead, once between any two
 * events, so motion alone takes no room and neither does an axis that stays.
 */
public final class EventLog {
  /** The most events that a log keeps. Later ones are left out. */
  public static final int CAPACITY = 65_535;

  private static final int FIRST_ROOM = 16;

  private final @Nullable AxisHistory[] axes;
  private boolean axesMoved;

  /** An action's index, or its complement for a release. */
  private int[] codes = new int[FIRST_ROOM];

  private long[] times = new long[FIRST_ROOM];
  private int size;

  EventLog(int actions) {
    axes = new AxisHistory[actions];
  }

  /** Returns the number of events. */
  public int size() {
    return size;
  }

  /** Returns the action of an event. */
  public int action(int event) {
    return isPress(event) ? codes[event] : ~codes[event];
  }

  /** Returns whether an event is a press, and not a release. */
  public boolean isPress(int event) {
    return codes[event] >= 0;
  }

  /** Returns the units from the start of the log to an event. */
  public long time(int event) {
    return times[event];
  }

  /** Returns false if every event has the axes that the log ends with. */
  public boolean axesMoved() {
    return axesMoved;
  }

  /** Appends an event, if there is room. */
  public void add(int action, boolean isPress, long time) {
    if (size == CAPACITY) {
      return;
    }
    if (size == codes.length) {
      codes = Arrays.copyOf(codes, 2 * size);
      times = Arrays.copyOf(times, 2 * size);
    }
    codes[size] = isPress ? action : ~action;
    times[size++] = time;
  }

  /** Notes that an axis had {@code value} until now. */
  public void axisLeaves(int action, float value) {
    historyOf(action).add(size, value);
  }

  /** Returns an axis at an event, given the value that it ends with. */
  float axis(int event, int action, float last) {
    AxisHistory history = axes[action];
    return history == null ? last : history.at(event, last);
  }

  /**
   * Appends another log, with its times moved by {@code delay}.
   *
   * @param actions the index here of each of its actions, or null if they are the same
   */
  void addAll(EventLog other, long delay, int @Nullable [] actions) {
    int before = size;
    for (int event = 0; event < other.size; event++) {
      int action = other.action(event);
      add(
          actions == null ? action : actions[action],
          other.isPress(event),
          other.times[event] + delay);
    }
    for (int action = 0; other.axesMoved && action < other.axes.length; action++) {
      AxisHistory history = other.axes[action];
      if (history != null) {
        historyOf(actions == null ? action : actions[action]).addAll(history, before, size);
      }
    }
  }

  /** Removes all events. */
  void clear() {
    size = 0;
    for (int action = 0; axesMoved && action < axes.length; action++) {
      AxisHistory history = axes[action];
      if (history != null) {
        history.clear();
      }
    }
    axesMoved = false;
  }

  private AxisHistory historyOf(int action) {
    axesMoved = true;
    AxisHistory history = axes[action];
    if (history == null) {
      history = new AxisHistory();
      axes[action] = history;
    }
    return history;
  }
}
