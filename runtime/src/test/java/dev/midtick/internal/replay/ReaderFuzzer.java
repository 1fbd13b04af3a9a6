package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.input.InputFrame;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/**
 * The target that {@code .ci/fuzz} gives to Jazzer. Any exception but an {@link IOException} is a
 * finding, and so is input that a live game could never get.
 */
public final class ReaderFuzzer {
  private ReaderFuzzer() {}

  /** Reads the bytes as a file, and behind right CRCs as content and entries of each version. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    read(bytes);
    for (Sink content : new Sink[] {new Sink(), Forge.header()}) {
      content.append(bytes, 0, bytes.length);
      for (int version = 1; version <= Format.WITH_SEATS; version++) {
        read(Forge.file(version, content));
      }
    }
  }

  private static void read(byte[] file) {
    Timeline timeline;
    try {
      timeline = Timeline.read(new ByteArrayInputStream(file));
    } catch (IOException e) {
      require(e.getMessage() != null && e.getMessage().lines().count() == 1, "a one-line cause");
      return;
    }
    require(timeline.tickCount() <= file.length, "no more ticks than bytes");
    for (Cursor cursor = new Cursor(timeline); cursor.hasTick(); cursor.advance()) {
      for (int player = 0; player < timeline.header().players().size(); player++) {
        check(cursor.input(player), Format.dt(cursor.rate()));
      }
    }
  }

  private static void check(InputFrame input, float dt) {
    for (int i = 0; i < input.size(); i++) {
      float held = input.heldSeconds(i);
      require(held >= 0 && held <= dt, "a held time within the tick");
      require(Float.isFinite(input.axis(i)) && Float.isFinite(input.delta(i)), "finite values");
      require(input.presses(i) >= 0 && input.releases(i) >= 0, "counts of 0 or more");
    }
    float last = 0;
    for (int event = 0; event < input.events().size(); event++) {
      float seconds = input.secondsAt(event);
      require(seconds >= last && seconds <= dt, "events in order within the tick");
      require(Float.isFinite(input.axisAt(event, input.events().action(event))), "finite axes");
      last = seconds;
    }
  }

  private static void require(boolean condition, String what) {
    if (!condition) {
      throw new AssertionError("Expected " + what);
    }
  }
}
