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
  static final int SIGNATURE_BYTES = Long.BYTES + 1;

  private static final int LENGTH_BYTES = 2;
  private static final int CRC_BYTES = 4;

  private final OutputStream file;
  private final CRC32 crc;
  private final Sink buffer = new Sink();
  private long written = SIGNATURE_BYTES;

  /** Starts a file. The signature goes out with the first block. */
  Blocks(OutputStream file, int version) {
    this.file = file;
    crc = newCrc(version);
    buffer.fixed(Format.MAGIC, Long.BYTES);
    buffer.u8(version);
  }

  /**
   * Writes each block of {@code content} in one call, and flushes. Past the limit it writes none.
   */
  void write(Sink content) throws IOException {
    long blocks = (content.size() + Format.MAX_BLOCK_BYTES - 1L) / Format.MAX_BLOCK_BYTES;
    written += content.size() + blocks * (LENGTH_BYTES + CRC_BYTES);
    requireSize(written);
    for (int from = 0; from < content.size(); from += Format.MAX_BLOCK_BYTES) {
      int length = Math.min(content.size() - from, Format.MAX_BLOCK_BYTES);
      int start = buffer.size();
      buffer.fixed(length, LENGTH_BYTES);
      buffer.append(content.array(), from, length);
      crc.update(buffer.array(), start, LENGTH_BYTES + length);
      buffer.fixed(crc.getValue(), CRC_BYTES);
      file.write(buffer.array(), 0, buffer.size());
      buffer.truncate(0);
    }
    file.flush();
  }

  /** One flipped bit of the version would otherwise turn a start state into entries, or back. */
  private static CRC32 newCrc(int version) {
    CRC32 crc = new CRC32();
    if (version >= Format.WITH_START_STATE) {
      crc.update(version);
    }
    return crc;
  }

  static void requireSize(long bytes) throws IOException {
    Ranges.within("the file's size in bytes", bytes, 0, Format.MAX_FILE_BYTES);
  }

  /**
   * Moves the content of the whole blocks to the front of {@code file}, and returns a reader of it.
   */
  static Source unpack(byte[] file, int end) throws IOException {
    Source in = new Source(file, end);
    CRC32 crc = newCrc(readSignature(in));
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
        if (isZero(file, in.position() - CRC_BYTES, end)) {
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
  static int versionOf(byte[] file, int end) throws IOException {
    return readSignature(new Source(file, end));
  }

  private static int readSignature(Source in) throws IOException {
    if (in.remaining() == 0) {
      throw new IOException("it is empty");
    }
    if (in.remaining() <= Long.BYTES || in.fixed(Long.BYTES) != Format.MAGIC) {
      throw new IOException("it is not a Midtick replay");
    }
    int version = in.u8();
    if (version < 1 || version > Format.WITH_SEATS) {
      throw new IOException(
          "it has format version "
              + version
              + ", and this release of Midtick reads up to version "
              + Format.WITH_SEATS);
    }
    return version;
  }

  private static boolean isZero(byte[] file, int from, int end) {
    for (int i = from; i < end; i++) {
      if (file[i] != 0) {
        return false;
      }
    }
    return true;
  }
}
