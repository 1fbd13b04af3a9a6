package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Source;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A file whose every entry has been checked. It stays in its stored form, so it takes about as much
 * memory as the file, and any number of {@link Cursor}s can read it at once.
 */
public final class Timeline {
  private final int version;
  private final Header header;
  private final @Nullable StartState startState;
  private final Source content;
  private final Stretches stretches = new Stretches();
  private int ticks;
  private boolean complete;
  private OptionalLong endChecksum = OptionalLong.empty();

  /** Takes over and overwrites the bytes of a file. */
  Timeline(byte[] file, int size) throws IOException {
    version = Blocks.versionOf(file, size);
    content = Blocks.unpack(file, size);
    try {
      header = Header.read(content);
      startState = version >= Format.WITH_START_STATE ? new StartState(content) : null;
    } catch (EOFException e) {
      throw new IOException("it is cut off before its first tick", e);
    }
    stretches.start(0, content.position());
    scan(content.at(content.position()));
  }

  /** Reads a file. The message of an exception is one line that names the file and the cause. */
  public static Timeline read(Path file) throws IOException {
    try {
      return ReplayBytes.read(file);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(file.toString(), null, "there is no such replay file");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(file.toString(), null, "no permission to read the replay");
    } catch (IOException e) {
      throw new IOException("Cannot read " + file + " as a replay: " + e.getMessage(), e);
    }
  }

  /** Reads a stream to its end, and leaves it open. */
  public static Timeline read(InputStream in) throws IOException {
    try {
      return ReplayBytes.read(in);
    } catch (IOException e) {
      throw new IOException("Cannot read the stream as a replay: " + e.getMessage(), e);
    }
  }

  /** Returns whether the file carries the state that it starts from. */
  public boolean hasStartState() {
    return startState != null;
  }

  /** Returns the user's text. */
  public String settings() {
    return header.settings();
  }

  /** Returns the number of ticks that no rewind has undone. */
  public int tickCount() {
    return ticks;
  }

  /** Returns whether the file has its last entry. */
  public boolean isComplete() {
    return complete;
  }

  int version() {
    return version;
  }

  Header header() {
    return header;
  }

  @Nullable StartState startState() {
    return startState;
  }

  Stretches stretches() {
    return stretches;
  }

  Source contentAt(int offset) {
    return content.at(offset);
  }

  /** Returns the checksum of the state after the last tick, if the file has it. */
  OptionalLong endChecksum() {
    return endChecksum;
  }

  private void scan(Source in) throws IOException {
    Entry entry = new Entry(header, version);
    int rewinds = 0;
    int inputEntries = 0;
    while (!complete && readWhole(entry, in)) {
      switch (entry.kind) {
        case Format.TICK -> {
          ticks++;
          inputEntries = 0;
        }
        case Format.EVENT, Format.BUTTON, Format.AXIS, Format.DELTA, Format.SEAT ->
            Format.inputEntries(++inputEntries);
        case Format.REWIND -> {
          Ranges.within("the number of rewinds", ++rewinds, 0, Format.MAX_REWINDS);
          ticks -= (int) Ranges.within("the length of a rewind", entry.count, 0, ticks);
          stretches.start(ticks, in.position());
        }
        case Format.END -> complete = true;
        case Format.CHECKED_END -> {
          complete = true;
          endChecksum = OptionalLong.of(entry.checksum);
        }
        default -> {}
      }
    }
    if (complete && in.remaining() > 0) {
      throw new IOException("it has entries after its end");
    }
  }

  private static boolean readWhole(Entry entry, Source in) throws IOException {
    try {
      entry.read(in);
      return true;
    } catch (EOFException cutOff) {
      return false;
    }
  }
}
