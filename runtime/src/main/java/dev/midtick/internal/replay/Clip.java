package dev.midtick.internal.replay;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.codec.file.AtomicFile;
import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.History;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.time.Clock;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * The last ticks of a loop's history as a replay that carries its start state. It is made from the
 * snapshots alone: no tick runs, and nothing is restored.
 */
public final class Clip {
  /** For all checks of a clip together, since the game waits for them. */
  private static final double VALUES_CHECKED = 50_000_000;

  private final History history;
  private final FastChecksum checksum;
  private final SavedState now;
  private final Sink content = new Sink();
  private int version = Format.WITH_START_STATE;

  /** Encodes the last {@code ticks} ticks, or throws and says why no replay can hold them. */
  public Clip(Engine<?> engine, int ticks, SaveCodec codec) {
    history = engine.history();
    now = engine.captureBetweenTicks("clip");
    history.require(ticks, "clipped");
    requireFixed(ticks);
    checksum = new FastChecksum(engine.taker().types());
    Clock.Mark start = ticks == 0 ? engine.clock().mark() : history.clockBefore(ticks);
    Header header = Header.of("", checksum.of(stateBefore(ticks)), start, engine.players());
    try {
      header.write(content);
      StartState.write(codec.capture(stateBefore(ticks), "", start), content);
      writeTicks(header, ticks);
    } catch (IOException e) {
      throw new IllegalStateException("Cannot make a clip: " + e.getMessage(), e);
    }
  }

  /** Replaces a file atomically. */
  public void writeTo(Path file) {
    try {
      AtomicFile.replace(file, this::write);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot write a clip to " + file + ", which is as it was: " + RecordingStart.why(e), e);
    }
  }

  /** Writes to a stream, which it flushes and leaves open. */
  public void writeTo(OutputStream out) {
    try {
      write(out);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write a clip to the stream: " + e.getMessage(), e);
    }
  }

  private void write(OutputStream out) throws IOException {
    new Blocks(out, version).write(content);
  }

  private void requireFixed(int ticks) {
    for (int ago = 1; ago <= ticks; ago++) {
      if (history.wasVariable(ago)) {
        throw new IllegalStateException(
            "clip() needs fixed ticks, but tick "
                + history.clockBefore(ago).ticks()
                + " ran in VARIABLE. Only the "
                + (ago - 1)
                + " ticks since then can be clipped.");
      }
    }
  }

  private void writeTicks(Header header, int ticks) throws IOException {
    Encoder encoder = new Encoder(header);
    InputFrame[] inputs = new InputFrame[header.players().size()];
    ArrayFill.setAll(inputs, player -> new InputFrame(header.players().get(player).size()));
    // The budget's time is the share of the clip that has passed.
    CheckBudget budget = new CheckBudget(VALUES_CHECKED);
    for (int ago = ticks; ago > 0; ago--) {
      history.readInput(ago, inputs);
      encoder.tick(content, history.clockBefore(ago), inputs);
      if (budget.allows(1f / ticks)) {
        Encoder.checkLastTick(content, checksum.of(stateBefore(ago - 1)));
        budget.spend(checksum.work());
      }
    }
    Encoder.checkedEnd(content, checksum.of(now));
    if (encoder.hasSeats()) {
      version = Format.WITH_SEATS;
    }
  }

  private SavedState stateBefore(int ago) {
    return ago == 0 ? now : history.stateBefore(ago);
  }
}
