package dev.midtick.net.internal.input;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.input.FrameSlicer;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.replay.StoredInput;
import java.io.IOException;

/** Turns one seat's changes into the frame of any tick. A tick past the log is the guess. */
final class Seat {
  final SeatLog log = new SeatLog();

  private final int actions;
  private final int tickRate;
  private final Source source = new Source(new byte[0], 0);
  private final FrameSlicer slicer;

  /** The input before the oldest tick that may still be asked for. */
  private final Place oldest;

  private final Place running;
  private final Place upcoming;

  /** The keys and axes as they are before a tick. */
  private static final class Place {
    final StoredInput input;
    long tick;

    Place(int actions) {
      input = new StoredInput(actions);
      input.frame().setConnected(false);
    }

    void set(Place other) {
      input.set(other.input);
      tick = other.tick;
    }
  }

  Seat(int actions, int tickRate) {
    this.actions = actions;
    this.tickRate = tickRate;
    slicer = new FrameSlicer(actions);
    oldest = new Place(actions);
    running = new Place(actions);
    upcoming = new Place(actions);
  }

  /** Starts at a tick, with the keys and axes that {@code held} leads to from an empty seat. */
  void startAt(long tick, Source held) throws IOException {
    log.startAt(tick);
    oldest.tick = tick;
    while (held.remaining() > 0) {
      Changes.read(held, actions, oldest.input);
    }
    running.set(oldest);
  }

  void writeHeldBefore(long tick, Sink out) {
    upcoming.set(oldest);
    moveTo(upcoming, tick);
    Changes.writeHeld(out, upcoming.input.frame());
  }

  /** Returns the frame of a tick that is about to run. */
  InputFrame run(long tick) {
    goTo(tick);
    return pass(running);
  }

  /** Returns a part of the next tick's frame, in the clock's units. */
  InputFrame predict(long tick, long from, long to, double seconds) {
    goTo(tick);
    upcoming.set(running);
    return slicer.slice(pass(upcoming), from, to, seconds);
  }

  /** Notes that no tick before this one will run again. */
  void forgetBefore(long tick) {
    moveTo(oldest, tick);
  }

  long oldest() {
    return oldest.tick;
  }

  private void goTo(long tick) {
    if (running.tick != tick) {
      running.set(oldest);
      moveTo(running, tick);
    }
  }

  private void moveTo(Place place, long tick) {
    while (place.tick < tick) {
      if (place.tick < log.end() && log.length(place.tick) > 0) {
        pass(place);
      } else {
        place.tick++;
      }
    }
  }

  private InputFrame pass(Place place) {
    long tick = place.tick++;
    place.input.startTick();
    if (tick < log.end()) {
      source.open(log.array(), log.start(tick), log.start(tick + 1));
      try {
        while (source.remaining() > 0) {
          Changes.read(source, actions, place.input);
        }
      } catch (IOException e) {
        throw new AssertionError("Changes are checked before they enter a log", e);
      }
    }
    place.input.finishTick(tickRate);
    return place.input.frame();
  }
}
