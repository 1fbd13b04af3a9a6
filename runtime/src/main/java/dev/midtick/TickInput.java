package dev.midtick;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.InputPort;
import dev.midtick.internal.loop.Internals;
import dev.midtick.internal.loop.TickContext;
import java.util.List;

/**
 * One player's input, handed from the event handlers to the ticks. Each press, release and delta
 * reaches exactly one real tick, however frames and ticks fall.
 *
 * <p>Give it to the loop's builder, call the setters from any thread, and read it in a tick. Input
 * given between two updates counts from the start of the time that the second one covers. Between
 * ticks, the loop's thread reads what the last real tick read.
 *
 * <p>Several loops on one thread may share an instance; each of them gets every event.
 *
 * @param <A> the game's actions
 */
public final class TickInput<A extends Enum<A>> {
  static {
    Internals.inputPorts = input -> ((TickInput<?>) input).port;
  }

  private final InputPort port;
  private final EventList<A> events;

  private TickInput(List<A> actions) {
    port = new InputPort(actions.stream().map(Enum::name).collect(toList()));
    events = new EventList<>(port, index -> new Event<>(this, actions, index));
  }

  /** Returns an input with a button, an axis and a delta for each constant of {@code actions}. */
  public static <A extends Enum<A>> TickInput<A> of(Class<A> actions) {
    return new TickInput<>(List.of(actions.getEnumConstants()));
  }

  /** Puts the action down. Does nothing if it is down, so auto-repeat is harmless. */
  public void press(A action) {
    set(action, true);
  }

  /** Lets the action go. Does nothing if it is up. */
  public void release(A action) {
    set(action, false);
  }

  /** Presses or releases the action, for back ends that are polled. */
  public void set(A action, boolean down) {
    port.set(index(action), InputPort.NO_KEY, down);
  }

  /**
   * Presses or releases one of several keys that drive an action. The action is down while any of
   * them is. The calls that name no key count as one more.
   *
   * @param key any number that tells the action's keys apart, such as a key code
   */
  public void set(A action, int key, boolean down) {
    port.set(index(action), key, down);
  }

  /**
   * Sets a value that stays until it is set again: a stick, a cursor position. It is not clamped.
   *
   * @throws IllegalArgumentException if {@code value} is NaN or infinite
   */
  public void setAxis(A action, float value) {
    port.setAxis(index(action), finite("value", value));
  }

  /**
   * Adds to an amount that ticks use up: mouse motion, a wheel.
   *
   * @throws IllegalArgumentException if {@code amount} is NaN or infinite
   */
  public void addDelta(A action, float amount) {
    port.addDelta(index(action), finite("amount", amount));
  }

  /** Releases every action that is down, as when the window loses focus. Axes keep their values. */
  public void releaseAll() {
    port.releaseAll();
  }

  /**
   * Drops the presses, releases and deltas that no tick has had, as when the player leaves a menu.
   * Held keys and axes stay. A predicted tick's call does nothing.
   */
  public void dropPending() {
    if (TickContext.effectsAllowed()) {
      port.dropPending();
    }
  }

  /**
   * Returns whether this player was there in this tick. It is false only for an empty seat of a
   * match, and changes at the same tick for everyone in it.
   */
  public boolean isConnected() {
    return port.frame().isConnected();
  }

  /**
   * Returns this tick's presses and releases in order, up to 65,535 of them. The list and its
   * events are reused, so read them in the tick and keep only their values.
   */
  public List<Event<A>> events() {
    requireLoop();
    return events;
  }

  /** Returns whether the action was down when this tick ended. */
  public boolean isDownAtEnd(A action) {
    return frame().isDownAtEnd(index(action));
  }

  /** Returns whether the action was down at any time in this tick. */
  public boolean isDown(A action) {
    return frame().isDown(index(action));
  }

  /** Returns whether the action went down in this tick. */
  public boolean wasPressed(A action) {
    return pressCount(action) > 0;
  }

  /** Returns whether the action went up in this tick. */
  public boolean wasReleased(A action) {
    return frame().releases(index(action)) > 0;
  }

  /** Returns how many times the action went down in this tick. */
  public int pressCount(A action) {
    return frame().presses(index(action));
  }

  /**
   * Returns for how long the action was down in this tick, from 0 to {@link Tick#dt()}. Move by
   * this instead of by {@code dt}, and a key change makes no jump in the predicting modes.
   */
  public float heldSeconds(A action) {
    return frame().heldSeconds(index(action));
  }

  /** Returns the last value given to {@link #setAxis}, or 0. */
  public float axis(A action) {
    return frame().axis(index(action));
  }

  /** Returns this tick's share of what was given to {@link #addDelta}. */
  public float delta(A action) {
    return frame().delta(index(action));
  }

  InputPort port() {
    return port;
  }

  private InputFrame frame() {
    requireLoop();
    return port.frame();
  }

  private void requireLoop() {
    if (!port.hasLoop() && TickContext.isTicking()) {
      throw new IllegalStateException(
          "A tick read a TickInput that no loop feeds, so it would never see a key."
              + " Pass it to GameLoop.Builder.input(...).");
    }
  }

  @SuppressWarnings("EnumOrdinal") // An index within this run only: replays store names.
  private int index(A action) {
    return action.ordinal();
  }

  private static float finite(String name, float value) {
    if (!Float.isFinite(value)) {
      throw new IllegalArgumentException(name + " must be finite, but is " + value);
    }
    return value;
  }

  /**
   * A press or a release. It is a view of one place in {@link TickInput#events()}, and shows
   * another event in the next tick.
   *
   * @param <A> the game's actions
   */
  public static final class Event<A extends Enum<A>> {
    private final TickInput<A> input;
    private final List<A> actions;
    private final int index;

    private Event(TickInput<A> input, List<A> actions, int index) {
      this.input = input;
      this.actions = actions;
      this.index = index;
    }

    /** Returns the action that went down or up. */
    public A action() {
      return actions.get(frame().events().action(index));
    }

    /** Returns whether the action went down. */
    public boolean isPress() {
      return frame().events().isPress(index);
    }

    /**
     * Returns how far into the tick it came, from 0 to {@link Tick#dt()}. Events between the same
     * two updates have the same time.
     */
    public float seconds() {
      return frame().secondsAt(index);
    }

    /** Returns an axis as it was at that moment, such as where the cursor was at a click. */
    public float axis(A axis) {
      return frame().axisAt(index, input.index(axis));
    }

    @Override
    public String toString() {
      return isOver()
          ? "an event of an earlier tick"
          : (isPress() ? "press " : "release ") + action() + " at " + seconds() + " s";
    }

    private boolean isOver() {
      return index >= input.port.frame().events().size();
    }

    private InputFrame frame() {
      if (isOver()) {
        throw new IllegalStateException(
            "This event was kept from an earlier tick. Events are reused, so keep their values.");
      }
      return input.port.frame();
    }
  }
}
