package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.codec.LoadedSave;
import dev.midtick.internal.codec.PendingSave;
import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.codec.SaveFiles;
import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;

/** The save file that follows the header of a replay that carries its start state. */
final class StartState {
  private static final int MOST_LISTED = 4;

  /** A part of the timeline's bytes. */
  private final ByteBuffer save;

  /** Passes over a start state. Only a game can look into it. */
  StartState(Source in) throws IOException {
    save = in.take(in.varint("the start state's size in bytes", 1, Format.MAX_START_BYTES)).slice();
  }

  /** Writes a start state, or throws {@link IllegalStateException} if no replay can hold it. */
  static void write(PendingSave save, Sink out) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      save.writeTo(bytes);
    } catch (IOException e) {
      throw new IllegalStateException("Midtick cannot save the start state: " + e.getMessage(), e);
    }
    if (bytes.size() > Format.MAX_START_BYTES) {
      throw new IllegalStateException(
          "The start state takes "
              + bytes.size()
              + " bytes, and a replay holds at most "
              + Format.MAX_START_BYTES
              + ". Write a save file, and record(file, settings) beside it.");
    }
    out.varint(bytes.size());
    out.append(bytes.toByteArray(), 0, bytes.size());
  }

  /**
   * Gives a loop this state with its static fields, or throws and changes nothing.
   *
   * @param checksum of the state that was saved
   * @param mustMatch whether to refuse a state that loads with another checksum
   * @return whether it has that checksum
   */
  <T> boolean loadInto(Engine<T> engine, SaveCodec codec, long checksum, boolean mustMatch) {
    LoadedSave loaded = read(codec);
    @SuppressWarnings("unchecked") // The reader has checked the root's class.
    T root = (T) loaded.root();
    // The checksum covers static fields, so they are written first, and put back for a refusal.
    // Either state may reach constants that the other does not.
    SavedState running = engine.captureBetweenTicks("play");
    SnapshotTaker taker = new SnapshotTaker(engine.taker().types());
    SavedState before = new SavedState();
    taker.capture(root, before);
    loaded.take();
    boolean matches;
    try {
      SavedState after = new SavedState();
      taker.capture(root, after, before);
      matches = new FastChecksum(taker.types()).of(after) == checksum;
      if (mustMatch && !matches) {
        throw new IllegalStateException(whyNoMatch(loaded.changes()));
      }
    } catch (RuntimeException e) {
      before.restore();
      running.restore();
      throw e;
    }
    engine.controls().load(root, loaded.header().clock(), () -> {});
    return matches;
  }

  private LoadedSave read(SaveCodec codec) {
    try {
      return SaveFiles.read(
          "the replay's start state",
          new ByteArrayInputStream(save.array(), save.arrayOffset(), save.capacity()),
          codec::read);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static String whyNoMatch(List<String> changes) {
    String cause =
        changes.isEmpty()
            ? "A state class, field or enum constant was renamed, or a migration or afterLoad"
                + " changes a saved field."
            : String.join(" ", changes.subList(0, Math.min(changes.size(), MOST_LISTED)));
    return "The replay's start state loads, but not as it was recorded, so its checksums cannot"
        + " be compared. "
        + SaveFiles.oneLine(cause)
        + " Verify it with the version of the game that recorded it; play() still shows it.";
  }
}
