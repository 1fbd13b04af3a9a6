package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.time.Clock;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Makes files with right CRCs around any content. */
final class Forge {
  private Forge() {}

  /** Returns a header for one player with the actions A and B at 50 ticks a second. */
  static Sink header() throws IOException {
    Sink out = new Sink();
    new Header("s", 1, new Clock.Mark(0, 50, 0, 0, 0), List.of(List.of("A", "B"))).write(out);
    return out;
  }

  static Sink add(Sink out, int... bytes) {
    for (int value : bytes) {
      out.u8(value);
    }
    return out;
  }

  static Timeline read(byte[] file) throws IOException {
    return new Timeline(file, file.length);
  }

  static byte[] file(Sink content) throws IOException {
    return file(Format.INPUT_ONLY, content);
  }

  static byte[] file(int version, Sink content) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    new Blocks(file, version).write(content);
    return file.toByteArray();
  }

  static Timeline timeline(int... entries) throws IOException {
    return read(file(add(header(), entries)));
  }
}
