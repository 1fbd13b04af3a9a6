package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.input.EventLog;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.time.Clock;
import java.io.IOException;

/** Turns input into the entries from which a {@link StoredInput} builds it again. */
final class Encoder {
  private final StoredInput[] stored;
  private int rewinds;

  /** The number in the file of the first action of the player who is being written. */
  private int first;

  private int entries;
  private boolean hasSeats;

  Encoder(Header header) {
    stored = header.newInputs();
  }

  /** Writes a tick that begins at {@code start}, with what each player's frame gives it. */
  void tick(Sink out, Clock.Mark start, InputFrame[] inputs) throws IOException {
    // Also after a change there and back, which shows in the last bits of Tick.time().
    if (start.ticksAtRate() == 0) {
      out.u8(Format.RATE);
      out.varint(start.rate());
    }
    input(out, inputs, start.rate());
    out.u8(Format.TICK);
  }

  /** Returns whether a seat was ever empty, which only {@link Format#WITH_SEATS} can say. */
  boolean hasSeats() {
    return hasSeats;
  }

  /** Turns the tick that {@code out} ends with into one with a check of the state after it. */
  static void checkLastTick(Sink out, long checksum) {
    out.truncate(out.size() - 1);
    out.fixed(Format.CHECKED_TICK << 8 | (checksum & Format.CHECK_MASK), Short.BYTES);
  }

  static void checkedEnd(Sink out, long checksum) {
    out.u8(Format.CHECKED_END);
    out.fixed(checksum, Long.BYTES);
  }

  private void input(Sink out, InputFrame[] inputs, int rate) throws IOException {
    first = 0;
    entries = 0;
    for (int player = 0; player < stored.length; player++) {
      InputFrame frame = inputs[player];
      stored[player].startTick();
      seat(out, player, frame.isConnected());
      events(out, frame, stored[player]);
      stored[player].finishTick(rate);
      for (int action = 0; action < frame.size(); action++) {
        button(out, frame, action, stored[player].frame(), Format.dt(rate));
        axis(out, action, frame.axis(action), stored[player]);
        if (differ(frame.delta(action), 0)) {
          analog(out, Format.DELTA, action, frame.delta(action));
        }
      }
      first += frame.size();
    }
  }

  void rewind(Sink out, int ticks) throws IOException {
    Ranges.within("the number of rewinds", ++rewinds, 0, Format.MAX_REWINDS);
    out.u8(Format.REWIND);
    out.varint(ticks);
    for (StoredInput input : stored) {
      input.clear();
    }
  }

  private void seat(Sink out, int player, boolean isConnected) throws IOException {
    if (isConnected != stored[player].frame().isConnected()) {
      stored[player].frame().setConnected(isConnected);
      hasSeats = true;
      Format.inputEntries(++entries);
      out.u8(Format.SEAT);
      out.varint(player);
    }
  }

  private void events(Sink out, InputFrame frame, StoredInput input) throws IOException {
    EventLog events = frame.events();
    for (int event = 0; event < events.size(); event++) {
      for (int axis = 0; (event == 0 || events.axesMoved()) && axis < frame.size(); axis++) {
        axis(out, axis, frame.axisAt(event, axis), input);
      }
      long time = events.time(event);
      int flags = (events.isPress(event) ? Format.IS_PRESS : 0) | (time > 0 ? Format.HAS_TIME : 0);
      start(out, Format.EVENT | flags, events.action(event));
      if (time > 0) {
        out.fixed(time, Integer.BYTES);
      }
      input.event(events.action(event), events.isPress(event), time);
    }
  }

  /** The events do not say all if some were dropped, or if a key was down before the recording. */
  private void button(Sink out, InputFrame frame, int action, InputFrame known, float dt)
      throws IOException {
    boolean down = frame.isDown(action);
    boolean atEnd = frame.isDownAtEnd(action);
    int presses = frame.presses(action);
    int releases = frame.releases(action);
    float held = frame.heldSeconds(action);
    if (down == known.isDown(action)
        && atEnd == known.isDownAtEnd(action)
        && presses == known.presses(action)
        && releases == known.releases(action)
        && !differ(held, known.heldSeconds(action))) {
      return;
    }
    known.setHeld(action, down, atEnd, held);
    boolean partly = differ(held, down ? dt : 0);
    boolean counts = presses > 1 || releases > 1;
    start(
        out,
        Format.BUTTON
            | (down ? Format.DOWN : 0)
            | (atEnd ? Format.STAYS_DOWN : 0)
            | (presses > 0 ? Format.PRESSED : 0)
            | (releases > 0 ? Format.RELEASED : 0)
            | (counts ? Format.HAS_COUNTS : 0)
            | (partly ? Format.HAS_HELD : 0),
        action);
    if (counts) {
      out.varint(Ranges.within("a tick's number of presses", presses, 0, Format.MAX_EDGES));
      out.varint(Ranges.within("a tick's number of releases", releases, 0, Format.MAX_EDGES));
    }
    if (partly) {
      out.f32(held);
    }
  }

  private void axis(Sink out, int action, float value, StoredInput input) throws IOException {
    if (differ(value, input.frame().axis(action))) {
      input.axis(action, value);
      analog(out, Format.AXIS, action, value);
    }
  }

  private void analog(Sink out, int kind, int action, float value) throws IOException {
    start(out, kind, action);
    out.f32(Ranges.finite("an axis or a delta", value));
  }

  private void start(Sink out, int kind, int action) throws IOException {
    Format.inputEntries(++entries);
    out.u8(kind);
    out.varint(first + action);
  }

  /** Compares the bits, since a game can tell -0 from 0. */
  private static boolean differ(float a, float b) {
    return Float.compare(a, b) != 0;
  }
}
