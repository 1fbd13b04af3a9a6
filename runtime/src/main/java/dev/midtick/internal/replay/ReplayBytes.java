package dev.midtick.internal.replay;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;

/** All of a file or a stream, taken in with little more memory than the format's limit. */
final class ReplayBytes {
  /** Small, because the JDK reads through a native buffer of this size and keeps it. */
  private static final int READ_BYTES = 1 << 16;

  private byte[] bytes;
  private int size;

  private ReplayBytes(int room) {
    bytes = new byte[room];
  }

  static Timeline read(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    // A pipe could block for ever, and a device need not end.
    if (!attributes.isRegularFile()) {
      throw new IOException(attributes.isDirectory() ? "it is a directory" : "it is not a file");
    }
    Blocks.requireSize(attributes.size());
    ReplayBytes all = new ReplayBytes((int) attributes.size());
    try (InputStream in = Files.newInputStream(file)) {
      all.fill(in);
    }
    return new Timeline(all.bytes, all.size);
  }

  static Timeline read(InputStream in) throws IOException {
    ReplayBytes all = new ReplayBytes(Blocks.SIGNATURE_BYTES);
    all.fill(in);
    Blocks.versionOf(all.bytes, all.size); // What is no replay is not worth waiting for.
    while (all.size == all.bytes.length && all.size < Format.MAX_FILE_BYTES) {
      // The last step is long, so that the two arrays together stay near the limit.
      int room = all.size < Format.MAX_FILE_BYTES / 8 ? 2 * all.size : Format.MAX_FILE_BYTES;
      all.bytes = Arrays.copyOf(all.bytes, room);
      all.fill(in);
    }
    if (all.size == Format.MAX_FILE_BYTES && in.read() >= 0) {
      throw new IOException(
          "it is longer than the " + Format.MAX_FILE_BYTES + " bytes that the format allows");
    } else if (all.size < all.bytes.length / 2) {
      all.bytes = Arrays.copyOf(all.bytes, all.size);
    }
    return new Timeline(all.bytes, all.size);
  }

  /** Reads until the array is full or the stream ends. */
  private void fill(InputStream in) throws IOException {
    while (size < bytes.length) {
      int count = in.read(bytes, size, Math.min(READ_BYTES, bytes.length - size));
      if (count < 0) {
        return;
      }
      size += count;
    }
  }
}
