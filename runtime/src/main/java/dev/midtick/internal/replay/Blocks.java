package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;

/**
 * The outer layer of a file: a signature, then blocks that each end in a CRC. The CRC runs on from
 * block to block, so one that is moved, repeated or left out is found too.
 */
final class Blocks {
  private static final int LENGTH_BYTES = 2;
  private static final int CRC_BYTES = 4;

  private final OutputStream file;
  private final CRC32 crc = new CRC32();
  private final Sink buffer = new Sink();
  private long written;

  /** Starts a file. The signature goes out with the first block. */
  Blocks(OutputStream file) {
    this.file = file;
    buffer.fixed(Format.MAGIC, Long.BYTES);
    buffer.u8(Format.VERSION);
  }

  /** Hands {@code content} to the operating system in one write. */
  void write(Sink content) throws IOException {
    for (int from = 0; from < content.size(); from += Format.MAX_BLOCK_BYTES) {
      int length = Math.min(content.size() - from, Format.MAX_BLOCK_BYTES);
      int start = buffer.size();
      buffer.fixed(length, LENGTH_BYTES);
      buffer.append(content.array(), from, length);
      crc.update(buffer.array(), start, LENGTH_BYTES + length);
      buffer.fixed(crc.getValue(), CRC_BYTES);
    }
    written += buffer.size();
    requireSize(written);
    file.write(buffer.array(), 0, buffer.size());
    buffer.truncate(0);
  }

  void close() throws IOException {
    file.close();
  }

  static void requireSize(long bytes) throws IOException {
    Ranges.within("the file's size in bytes", bytes, 0, Format.MAX_FILE_BYTES);
  }

  /**
   * Moves the content of the whole blocks to the front of {@code file}, and returns a reader of it.
   */
  static Source unpack(byte[] file) throws IOException {
    Source in = new Source(file, file.length);
    readSignature(in);
    CRC32 crc = new CRC32();
    int size = 0;
    while (in.remaining() >= LENGTH_BYTES) {
      int start = in.position();
      int length = (int) in.fixed(LENGTH_BYTES);
      if (length + CRC_BYTES > in.remaining()) {
        break;
      }
      int content = in.skip(length);
      crc.update(file, start, LENGTH_BYTES + length);
      if (in.fixed(CRC_BYTES) != crc.getValue()) {
        // A power cut can leave a file at its full length, with zeros for what was not yet stored.
        if (isZeroFrom(file, in.position() - CRC_BYTES)) {
          break;
        }
        throw new IOException("it is damaged: the block at byte " + start + " fails its CRC");
      }
      System.arraycopy(file, content, file, size, length);
      size += length;
    }
    return new Source(file, size);
  }

  /** Returns the format version of a file that is not yet unpacked. */
  static int versionOf(byte[] file) throws IOException {
    return readSignature(new Source(file, file.length));
  }

  private static int readSignature(Source in) throws IOException {
    if (in.remaining() == 0) {
      throw new IOException("it is empty");
    }
    if (in.remaining() <= Long.BYTES || in.fixed(Long.BYTES) != Format.MAGIC) {
      throw new IOException("it is not a Midtick replay");
    }
    int version = in.u8();
    if (version < 1 || version > Format.VERSION) {
      throw new IOException(
          "it has format version "
              + version
              + ", and this release of Midtick reads up to version "
              + Format.VERSION);
    }
    return version;
  }

  private static boolean isZeroFrom(byte[] file, int from) {
    for (int i = from; i < file.length; i++) {
      if (file[i] != 0) {
        return false;
      }
    }
    return true;
  }
}
