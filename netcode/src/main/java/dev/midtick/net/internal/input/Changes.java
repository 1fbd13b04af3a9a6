package dev.midtick.net.internal.input;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.replay.StoredInput;
import dev.midtick.internal.time.Clock;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How one tick's input differs from the guess, which is that keys and axes stay. So a tick with no
 * changes takes no bytes, and is exactly a tick that was guessed right.
 *
 * <p>A change is a varint of its action and its kind, then a byte for an event's time or a varint
 * for a number.
 */
public final class Changes {
  /** The most bytes in one tick of one seat. */
  public static final int MOST_BYTES = 255;

  /** The parts of a tick that an event's time is given in. */
  static final int TIME_STEPS = 256;

  static final int PRESS = 0;
  static final int RELEASE = 1;

  // A key that is down or up with no event, as after dropPending().
  static final int DOWN = 2;
  static final int UP = 3;

  static final int AXIS = 4;
  static final int DELTA = 5;

  // Only the host writes these.
  static final int ARRIVE = 6;
  static final int LEAVE = 7;

  private static final int KIND_BITS = 3;
  private static final int KIND_MASK = (1 << KIND_BITS) - 1;

  private Changes() {}

  static void write(Sink out, int kind, int action) {
    out.varint((long) action << KIND_BITS | kind);
  }

  /** With its bits reversed, a round number takes few bytes, and every number stays exact. */
  static void write(Sink out, int kind, int action, float value) {
    write(out, kind, action);
    out.varint(Integer.reverse(Float.floatToRawIntBits(value)) & 0xFFFF_FFFFL);
  }

  /** Writes what leads from an empty seat to the keys and axes that {@code frame} ends with. */
  static void writeHeld(Sink out, InputFrame frame) {
    if (frame.isConnected()) {
      write(out, ARRIVE, 0);
    }
    for (int action = 0; action < frame.size(); action++) {
      if (frame.isDownAtEnd(action)) {
        write(out, DOWN, action);
      }
      if (Float.compare(frame.axis(action), 0) != 0) {
        write(out, AXIS, action, frame.axis(action));
      }
    }
  }

  /**
   * Reads one change, and returns its kind.
   *
   * @param input gets the change; null only checks it
   */
  static int read(Source in, int actions, @Nullable StoredInput input) throws IOException {
    int code = in.varint("an input's action", 0, Math.max(1, actions) * (KIND_MASK + 1) - 1);
    int kind = code & KIND_MASK;
    int action = code >> KIND_BITS;
    Ranges.within("an input's action", action, 0, kind >= ARRIVE ? 0 : actions - 1);
    long time = kind <= RELEASE ? in.u8() * (Clock.TICK / TIME_STEPS) : 0;
    float value = kind == AXIS || kind == DELTA ? readNumber(in) : 0;
    if (input != null) {
      switch (kind) {
        case PRESS, RELEASE -> input.event(action, kind == PRESS, time);
        case DOWN, UP -> input.hold(action, kind == DOWN);
        case AXIS -> input.axis(action, value);
        case DELTA -> input.delta(action, finite(input.frame().delta(action) + value));
        case ARRIVE -> input.frame().setConnected(true);
        default -> leave(input);
      }
    }
    return kind;
  }

  /** Returns the nearest number that is not infinite. */
  static float finite(float sum) {
    return Math.max(-Float.MAX_VALUE, Math.min(sum, Float.MAX_VALUE));
  }

  private static float readNumber(Source in) throws IOException {
    int bits = Integer.reverse((int) in.varlong("an axis or a delta", 0, 0xFFFF_FFFFL));
    return Ranges.finite("an axis or a delta", Float.intBitsToFloat(bits));
  }

  /** The keys come up with events, so that a game that counts presses and releases stays right. */
  private static void leave(StoredInput input) {
    InputFrame frame = input.frame();
    frame.setConnected(false);
    for (int action = 0; action < frame.size(); action++) {
      if (frame.isDownAtEnd(action)) {
        input.event(action, false, 0);
      }
      input.axis(action, 0);
    }
  }
}
