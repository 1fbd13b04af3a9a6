package dev.midtick.internal.replay;

import dev.midtick.internal.input.InputFrame;
import java.io.IOException;

/**
 * The target that {@code .ci/fuzz} gives to Jazzer. Any exception but an {@link IOException} is a
 * finding, and so is input that a live game could never get.
 */
public final class ReaderFuzzer {
  private ReaderFuzzer() {}

  /** Reads the bytes as a file, and behind right CRCs as its content and as its entries. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    read(bytes.clone());
    for (Sink content : new Sink[] {new Sink(), Forge.header()}) {
      content.append(bytes, 0, bytes.length);
      read(Forge.file(content));
    }
  }

  private static void read(byte[] file) {
    Timeline timeline;
    try {
      timeline = new Timeline(file);
    } catch (IOException e) {
      require(e.getMessage() != null && e.getMessage().lines().count() == 1, "a one-line cause");
      return;
    }
    require(timeline.tickCount() <= file.length, "no more ticks than bytes");
    for (Cursor cursor = new Cursor(timeline); cursor.hasTick(); cursor.advance()) {
      InputFrame input = cursor.input();
      for (int i = 0; i < input.size(); i++) {
        float held = input.heldSeconds(i);
        require(held >= 0 && held <= Format.dt(cursor.rate()), "a held time within the tick");
        require(Float.isFinite(input.axis(i)) && Float.isFinite(input.delta(i)), "finite values");
        require(input.presses(i) >= 0 && input.releases(i) >= 0, "counts of 0 or more");
      }
    }
  }

  private static void require(boolean condition, String what) {
    if (!condition) {
      throw new AssertionError("Expected " + what);
    }
  }
}
