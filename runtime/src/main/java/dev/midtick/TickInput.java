package dev.midtick;

import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.InputPort;
import dev.midtick.internal.loop.TickContext;
import java.util.Arrays;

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
  private final InputPort port;

  private TickInput(InputPort port) {
    this.port = port;
  }

  /** Returns an input with a button, an axis and a delta for each constant of {@code actions}. */
  public static <A extends Enum<A>> TickInput<A> of(Class<A> actions) {
    return new TickInput<>(
        new InputPort(Arrays.stream(actions.getEnumConstants()).map(Enum::name).toList()));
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
    port.set(index(action), down);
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
    if (!port.isConnected() && TickContext.isTicking()) {
      throw new IllegalStateException(
          "A tick read a TickInput that no loop feeds, so it would never see a key."
              + " Pass it to GameLoop.Builder.input(...).");
    }
    return port.frame();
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
}
