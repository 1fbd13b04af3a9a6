package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.Rollback;
import dev.midtick.internal.time.Clock;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Starts a recording. One that cannot start leaves no file, and the loop as it was. */
public final class RecordingStart {
  private final Engine<?> engine;
  private final int version;
  private final StateChecker checker;
  private final Header header;
  private final Sink start = new Sink();

  /** Encodes what comes before the ticks. With a codec, that includes the state. */
  public RecordingStart(Engine<?> engine, String settings, @Nullable SaveCodec saves) {
    if (engine.replaySlot().isPlaying()) {
      throw new IllegalStateException(
          "record() was called while the loop plays a replay. Close the Playback first.");
    }
    Rollback<?> match = engine.match();
    if (match != null && !match.hasState()) {
      throw new IllegalStateException(
          "record() needs the host's state. Call it once the Match is no longer CONNECTING.");
    }
    SaveCodec codec = saves == null && match != null ? match.codec() : saves;
    this.engine = engine;
    version =
        match != null
            ? Format.WITH_SEATS
            : codec == null ? Format.INPUT_ONLY : Format.WITH_START_STATE;
    checker = new StateChecker(engine, version);
    Clock.Mark clock;
    if (match == null) {
      checker.capture();
      clock = engine.clock().mark();
    } else {
      checker.use(match.stateAt(match.confirmed()));
      clock = match.clockAt(match.confirmed());
    }
    header = Header.of(settings, checker.checksum(), clock, engine.players());
    try {
      header.write(start);
    } catch (IOException e) {
      throw new IllegalArgumentException("Cannot record: " + e.getMessage(), e);
    }
    if (codec != null) {
      StartState.write(codec.capture(checker.saved(), "", header.clock()), start);
    }
  }

  /** Records the loop's ticks from now on into a new file. */
  public Recorder start(Path file) {
    try {
      // A stream and not a channel, which an interrupt of the game's thread would close.
      OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
      try {
        return start(out, true, file.toString());
      } catch (IOException e) {
        try {
          out.close();
          Files.delete(file);
        } catch (IOException second) {
          e.addSuppressed(second);
        }
        throw e;
      }
    } catch (FileAlreadyExistsException e) {
      throw refusal(
          file, "it exists, and a recording never overwrites a file. Choose another name.", e);
    } catch (IOException e) {
      throw refusal(file, why(e), e);
    }
  }

  /** Records them into a stream, which stays open. */
  public Recorder start(OutputStream out) {
    try {
      return start(out, false, "the stream");
    } catch (IOException e) {
      throw refusal("the stream", String.valueOf(e.getMessage()), e);
    }
  }

  private Recorder start(OutputStream out, boolean closes, String name) throws IOException {
    RecordingFailure failure = new RecordingFailure(name);
    Blocks blocks = new Blocks(out, version);
    blocks.write(start);
    ReplayWriter writer = new ReplayWriter(blocks, closes ? out : () -> {}, failure::note);
    writer.startTimer();
    Recorder recorder = new Recorder(engine, header, writer, failure, checker);
    engine.start(recorder);
    return recorder;
  }

  private static UncheckedIOException refusal(Object target, String why, IOException cause) {
    return new UncheckedIOException("Cannot record to " + target + ": " + why, cause);
  }

  /** The messages of these exceptions are only a path. */
  static String why(IOException e) {
    if (e instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is not a directory.";
    } else if (e instanceof NoSuchFileException) {
      return "its directory does not exist.";
    } else if (e instanceof AccessDeniedException) {
      return "there is no permission to write there.";
    }
    return String.valueOf(e.getMessage());
  }
}
