package dev.midtick.internal.codec.file;

import dev.midtick.internal.array.ArrayRanges;
import dev.midtick.internal.bytes.InputStreams;
import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The frame of a save file: a signature, the format and two lengths, then the header, then the
 * body. A CRC-32 follows each of the three, so no damaged length is ever trusted.
 *
 * @param header what the file says before its state
 * @param bodyBytes how long its body is
 */
public record Envelope(SaveHeader header, int bodyBytes) {
  /** The version of the format. */
  public static final int FORMAT = 1;

  /** A transfer as text changes the first byte or the line ends. */
  private static final byte[] SIGNATURE = {(byte) 0x89, 'M', 'T', 'S', 'A', 'V', '\r', '\n'};

  private static final int FORMAT_BYTES = 2;
  private static final int START_BYTES = SIGNATURE.length + FORMAT_BYTES + 2 * Integer.BYTES;
  private static final int LONGEST_HEADER = Limits.TEXT_BYTES + 1024;

  /** Reading takes at least this many times the size of the body in memory. */
  private static final int MEMORY_FACTOR = 3;

  /** Writes a whole file, and flushes. */
  public static void write(SaveHeader header, Sink body, OutputStream out) throws IOException {
    Sink head = new Sink();
    header.write(head);
    Sink start = new Sink();
    start.append(SIGNATURE, 0, SIGNATURE.length);
    start.fixed(FORMAT, FORMAT_BYTES);
    start.fixed(head.size(), Integer.BYTES);
    start.fixed(body.size(), Integer.BYTES);
    for (Sink part : List.of(start, head, body)) {
      // With one call, a stream that keeps its bytes does not double its array for the last four.
      int size = part.size();
      part.append(crcOf(part.array(), size), 0, Integer.BYTES);
      out.write(part.array(), 0, part.size());
      part.truncate(size);
    }
    out.flush();
  }

  /** Reads a file up to its body. */
  public static Envelope read(InputStream in) throws IOException {
    byte[] start = InputStreams.read(in, START_BYTES);
    int shown = Math.min(start.length, SIGNATURE.length);
    if (start.length == 0) {
      throw new IOException("it is empty");
    } else if (!ArrayRanges.equal(start, 0, SIGNATURE, shown)) {
      throw new IOException(
          "it is not a Midtick save file, or its first bytes were changed, as by a text editor");
    }
    Source fields = new Source(checked(start, START_BYTES, in), START_BYTES).at(SIGNATURE.length);
    long format = fields.fixed(FORMAT_BYTES);
    if (format != FORMAT) {
      throw new IOException(
          "it has save format "
              + format
              + ", and this release of Midtick reads format "
              + FORMAT
              + ". Open it with a newer version of the game.");
    }
    int headerBytes =
        (int) Ranges.within("its header's size", fields.fixed(Integer.BYTES), 0, LONGEST_HEADER);
    int bodyBytes =
        (int) Ranges.within("its size in bytes", fields.fixed(Integer.BYTES), 0, Limits.BODY_BYTES);
    byte[] header = checked(InputStreams.read(in, headerBytes), headerBytes, in);
    try {
      return new Envelope(SaveHeader.read(new Source(header, headerBytes)), bodyBytes);
    } catch (IOException e) {
      throw damaged(Objects.requireNonNullElse(e.getMessage(), "its header is too short"), e);
    }
  }

  /** Reads the rest of the file, and no byte after it. */
  public byte[] readBody(InputStream in) throws IOException {
    if (bodyBytes > Runtime.getRuntime().maxMemory() / MEMORY_FACTOR) {
      throw tooLarge(null);
    }
    byte[] body = new byte[bodyBytes];
    return checked(InputStreams.fill(in, body, 0) == bodyBytes ? body : new byte[0], bodyBytes, in);
  }

  private static byte[] checked(byte[] part, int length, InputStream in) throws IOException {
    byte[] crc = InputStreams.read(in, Integer.BYTES);
    if (part.length < length || crc.length < Integer.BYTES) {
      throw new EOFException("it is cut short, so it was not copied or downloaded whole");
    } else if (!Arrays.equals(crc, crcOf(part, length))) {
      throw damaged("its bytes do not match their checksum", null);
    }
    return part;
  }

  private static byte[] crcOf(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return ByteBuffer.allocate(Integer.BYTES).putInt((int) crc.getValue()).array();
  }

  /** Returns the exception for a file that no game has written so. */
  public static IOException damaged(String how, @Nullable Throwable cause) {
    return new IOException("it is damaged: " + how, cause);
  }

  /** Returns the exception for a file whose state does not fit in memory. */
  public static IOException tooLarge(@Nullable Throwable cause) {
    return new IOException(
        "its state needs more memory than is free of this JVM's "
            + (Runtime.getRuntime().maxMemory() >> 20)
            + " MB. If it comes from a source that you trust, raise -Xmx.",
        cause);
  }
}
