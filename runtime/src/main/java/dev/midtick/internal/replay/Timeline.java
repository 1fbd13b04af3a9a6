package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Source;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * A file whose every entry has been checked. It stays in its stored form, so it takes about as much
 * memory as the file, and any number of {@link Cursor}s can read it at once.
 */
public final class Timeline {
  /** Small, because the JDK reads through a native buffer of this size and keeps it. */
  private static final int READ_BYTES = 1 << 16;

  private final int version;
  private final Header header;
  private final Source content;
  private final Stretches stretches = new Stretches();
  private int ticks;
  private boolean complete;
  private OptionalLong endChecksum = OptionalLong.empty();

  /** Takes over and overwrites the bytes of a file. */
  Timeline(byte[] file) throws IOException {
    version = Blocks.versionOf(file);
    content = Blocks.unpack(file);
    try {
      header = Header.read(content);
    } catch (EOFException e) {
      throw new IOException("it is cut off before its first tick", e);
    }
    stretches.start(0, content.position());
    scan(content.at(content.position()));
  }

  /** Reads a file. The message of an exception is one line that names the file and the cause. */
  public static Timeline read(Path file) throws IOException {
    try {
      return new Timeline(bytesOf(file));
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(file.toString(), null, "there is no such replay file");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(file.toString(), null, "no permission to read the replay");
    } catch (IOException e) {
      throw new IOException("Cannot read " + file + " as a replay: " + e.getMessage(), e);
    }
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

  private static byte[] bytesOf(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    // A pipe could block for ever, and a device need not end.
    if (!attributes.isRegularFile()) {
      throw new IOException(attributes.isDirectory() ? "it is a directory" : "it is not a file");
    }
    Blocks.requireSize(attributes.size());
    byte[] bytes = new byte[(int) attributes.size()];
    try (InputStream in = Files.newInputStream(file)) {
      for (int size = 0; size < bytes.length; ) {
        int count = in.read(bytes, size, Math.min(READ_BYTES, bytes.length - size));
        if (count < 0) {
          return Arrays.copyOf(bytes, size);
        }
        size += count;
      }
    }
    return bytes;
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
        case Format.EVENT, Format.BUTTON, Format.AXIS, Format.DELTA ->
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
