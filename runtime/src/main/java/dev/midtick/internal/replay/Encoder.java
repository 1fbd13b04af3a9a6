package dev.midtick.internal.replay;

import dev.midtick.internal.input.InputFrame;
import java.io.IOException;

/** Turns input into the entries that tell it from the {@link Baseline}. */
final class Encoder {
  private final Baseline baseline;
  private int rewinds;

  Encoder(int actions) {
    baseline = new Baseline(actions);
  }

  /** Writes one player's input for a tick. {@code first} is the number of their first action. */
  void input(Sink out, InputFrame frame, int first, float dt) throws IOException {
    for (int i = 0; i < frame.size(); i++) {
      int action = first + i;
      button(out, frame, i, action, dt);
      // Compared as bits, since a game can tell -0 from 0.
      if (Float.compare(frame.axis(i), baseline.axes[action]) != 0) {
        baseline.axes[action] = frame.axis(i);
        analog(out, Format.AXIS, action, frame.axis(i));
      }
      if (Float.compare(frame.delta(i), 0) != 0) {
        analog(out, Format.DELTA, action, frame.delta(i));
      }
    }
  }

  void rewind(Sink out, int ticks) throws IOException {
    Format.within("the number of rewinds", ++rewinds, 0, Format.MAX_REWINDS);
    out.u8(Format.REWIND);
    out.varint(ticks);
    baseline.clear();
  }

  private void button(Sink out, InputFrame frame, int index, int action, float dt)
      throws IOException {
    boolean down = frame.isDown(index);
    int presses = frame.presses(index);
    int releases = frame.releases(index);
    boolean edges = presses != 0 || releases != 0;
    boolean partly = Float.compare(frame.heldSeconds(index), down ? dt : 0) != 0;
    if (!edges && !partly && down == baseline.down[action]) {
      return;
    }
    if (presses != releases || !edges) {
      baseline.down[action] = edges ? presses > releases : down;
    }
    boolean counts = presses > 1 || releases > 1;
    out.u8(
        Format.BUTTON
            | (down ? Format.DOWN : 0)
            | (baseline.down[action] ? Format.STAYS_DOWN : 0)
            | (presses > 0 ? Format.PRESSED : 0)
            | (releases > 0 ? Format.RELEASED : 0)
            | (counts ? Format.HAS_COUNTS : 0)
            | (partly ? Format.HAS_HELD : 0));
    out.varint(action);
    if (counts) {
      out.varint(Format.within("a tick's number of presses", presses, 0, Format.MAX_EDGES));
      out.varint(Format.within("a tick's number of releases", releases, 0, Format.MAX_EDGES));
    }
    if (partly) {
      out.f32(frame.heldSeconds(index));
    }
  }

  private static void analog(Sink out, int kind, int action, float value) throws IOException {
    out.u8(kind);
    out.varint(action);
    out.f32(Format.finite("an axis or a delta", value));
  }
}
