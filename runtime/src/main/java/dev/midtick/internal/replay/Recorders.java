package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.loop.Engine;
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
import java.util.List;
import java.util.stream.IntStream;

/** Starts recordings. One that cannot start leaves no file, and the loop as it was. */
public final class Recorders {
  private Recorders() {}

  /** Records the loop's ticks from now on into a new file. */
  public static Recorder start(Engine<?> engine, Path file, String settings) {
    if (engine.replaySlot().isPlaying()) {
      throw new IllegalStateException(
          "record() was called while the loop plays a replay. Close the Playback first.");
    }
    StateChecker checker = new StateChecker(engine, Format.VERSION);
    Header header = headerOf(engine, settings, checker.capture().checksum());
    Sink encoded = new Sink();
    try {
      header.write(encoded);
    } catch (IOException e) {
      throw new IllegalArgumentException("Cannot record: " + e.getMessage(), e);
    }
    RecordingFailure failure = new RecordingFailure(file);
    ReplayWriter writer;
    try {
      writer = create(file, encoded, failure);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot record to " + file + ": " + why(e), e);
    }
    writer.startTimer();
    Recorder recorder = new Recorder(engine, header, writer, failure, checker);
    engine.start(recorder);
    return recorder;
  }

  private static Header headerOf(Engine<?> engine, String settings, long checksum) {
    Clock.Mark clock = new Clock.Mark();
    engine.clock().save(clock);
    Players players = engine.players();
    List<List<String>> names =
        IntStream.range(0, players.size()).mapToObj(i -> players.get(i).actions()).toList();
    return new Header(settings, checksum, clock, names);
  }

  private static ReplayWriter create(Path file, Sink header, RecordingFailure failure)
      throws IOException {
    // A stream and not a channel, which an interrupt of the game's thread would close.
    OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
    try {
      return new ReplayWriter(out, header, failure::note);
    } catch (IOException e) {
      try {
        out.close();
        Files.delete(file);
      } catch (IOException second) {
        e.addSuppressed(second);
      }
      throw e;
    }
  }

  private static String why(IOException e) {
    if (e instanceof FileAlreadyExistsException) {
      return "it exists, and a recording never overwrites a file. Choose another name.";
    } else if (e instanceof NoSuchFileException) {
      return "its directory does not exist.";
    } else if (e instanceof AccessDeniedException) {
      return "there is no permission to write there.";
    }
    return String.valueOf(e.getMessage());
  }
}
