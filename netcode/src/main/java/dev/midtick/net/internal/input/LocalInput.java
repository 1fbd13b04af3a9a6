package dev.midtick.net.internal.input;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.input.EventLog;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.InputPort;
import dev.midtick.internal.input.Players;
import java.io.IOException;
import java.util.List;

/**
 * Takes the local player's input tick by tick, and writes it as {@link Changes} of their seat.
 * Their own ticks read it from there too, so every peer reads the same.
 */
public final class LocalInput {
  /** What one tick cannot hold waits for the next. Past this, it never would catch up. */
  private static final int MOST_WAITING_BYTES = 64 * Changes.MOST_BYTES;

  private final Players controls;
  private final InputFrame frame;
  private final double tickSeconds;
  private final Sink waiting = new Sink();
  private final Source source = new Source(new byte[0], 0);

  // What the changes written so far add up to.
  private final boolean[] down;
  private final float[] axes;

  private final boolean[] downAtStart;

  /** Whether the tick under way has had its input, and so is only waiting for that of others. */
  private boolean isTaken;

  /**
   * Connects to the port that the game's handlers write to.
   *
   * @param isSeat whether the loop has that port too, and so decides what reading it gives
   */
  public LocalInput(InputPort port, boolean isSeat, int tickRate) {
    controls = new Players(List.of(port));
    frame = controls.get(0).real();
    tickSeconds = 1.0 / tickRate;
    down = new boolean[frame.size()];
    axes = new float[frame.size()];
    downAtStart = new boolean[frame.size()];
    if (!isSeat) {
      controls.show(false);
    }
  }

  /** Takes in the events since the last frame. Before the player has a seat, they are dropped. */
  public void poll(boolean isSeated) {
    if (isSeated) {
      controls.poll();
    } else {
      controls.discard();
    }
  }

  /** Lets game time pass with the keys as they are. */
  public void pass(long units) {
    if (!isTaken) {
      controls.pass(units);
    }
  }

  /** Lets the last units of a tick pass and takes its input, unless that has been done. */
  public void take(long units, long ticksAfter) {
    if (!isTaken) {
      controls.pass(units);
      controls.consume(tickSeconds, ticksAfter);
      isTaken = true;
      writeChanges();
    }
  }

  /** Goes on to the next tick. */
  public void nextTick() {
    isTaken = false;
  }

  /** Returns whether the input that was taken last has presses or releases. */
  public boolean hasEvents() {
    return frame.events().size() > 0;
  }

  /** Gives a seat its ticks up to {@code end}. The last of them gets what has been taken. */
  public void appendTo(Seats seats, int seat, long end) {
    if (seats.log(seat).end() < end) {
      int length = wholeChanges();
      seats.extend(seat, end - 1);
      seats.appendAhead(seat, waiting.array(), 0, length);
      System.arraycopy(waiting.array(), length, waiting.array(), 0, waiting.size() - length);
      waiting.truncate(waiting.size() - length);
    }
  }

  /** Returns the input of the {@code seconds} that end {@code ahead} units from now. */
  public InputFrame predict(double seconds, boolean isFromBoundary, long ahead) {
    if (isFromBoundary) {
      controls.peekPending(seconds, ahead);
    } else {
      controls.peekUnshown(seconds);
    }
    return controls.get(0).predicted();
  }

  /** Notes that the picture has caught up with the input. */
  public void markShown() {
    controls.markShown();
  }

  /** Returns a number that grows when the input changes. */
  public long version() {
    return controls.version();
  }

  private void writeChanges() {
    EventLog events = frame.events();
    writeKeysWithoutEvents();
    for (int event = 0; event < events.size(); event++) {
      for (int axis = 0; (event == 0 || events.axesMoved()) && axis < axes.length; axis++) {
        writeAxis(axis, frame.axisAt(event, axis));
      }
      int action = events.action(event);
      down[action] = events.isPress(event);
      long step = events.time(event) * Changes.TIME_STEPS / Math.max(1, frame.units());
      Changes.write(waiting, down[action] ? Changes.PRESS : Changes.RELEASE, action);
      waiting.u8((int) Math.min(step, Changes.TIME_STEPS - 1));
    }
    for (int action = 0; action < axes.length; action++) {
      writeAxis(action, frame.axis(action));
      if (frame.delta(action) != 0) {
        Changes.write(waiting, Changes.DELTA, action, Changes.finite(frame.delta(action)));
      }
    }
    if (waiting.size() > MOST_WAITING_BYTES) {
      throw new IllegalStateException(
          "The game gives more input than a match can carry, which is "
              + Changes.MOST_BYTES
              + " bytes a tick: about 40 axes and deltas, or 120 presses and releases."
              + " Give the input fewer values that change in every tick.");
    }
  }

  /** A key may have gone down before the player had a seat, or its event may have been dropped. */
  private void writeKeysWithoutEvents() {
    EventLog events = frame.events();
    for (int action = 0; action < down.length; action++) {
      downAtStart[action] = frame.isDownAtEnd(action);
    }
    for (int event = events.size() - 1; event >= 0; event--) {
      downAtStart[events.action(event)] = !events.isPress(event);
    }
    for (int action = 0; action < down.length; action++) {
      if (down[action] != downAtStart[action]) {
        down[action] = downAtStart[action];
        Changes.write(waiting, down[action] ? Changes.DOWN : Changes.UP, action);
      }
    }
  }

  private void writeAxis(int action, float value) {
    if (Float.compare(axes[action], value) != 0) {
      axes[action] = value;
      Changes.write(waiting, Changes.AXIS, action, value);
    }
  }

  /** Returns how many of the waiting bytes fit into a tick, without cutting a change. */
  private int wholeChanges() {
    int length = 0;
    source.open(waiting.array(), 0, waiting.size());
    try {
      while (source.remaining() > 0 && source.position() <= Changes.MOST_BYTES) {
        length = source.position();
        Changes.read(source, axes.length, null);
      }
    } catch (IOException e) {
      throw new AssertionError("These changes were written here", e);
    }
    return source.position() <= Changes.MOST_BYTES ? source.position() : length;
  }
}
