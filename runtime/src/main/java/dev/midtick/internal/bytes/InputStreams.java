package dev.midtick.internal.bytes;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The methods of {@link InputStream} that Android lacks before API 33. */
public final class InputStreams {
  private static final int FIRST_BUFFER = 8192;

  /** No JVM has a longer array. */
  private static final int MOST_BYTES = Integer.MAX_VALUE - 8;

  private InputStreams() {}

  /** Fills an array from {@code start} on, and returns where the bytes end if the stream does. */
  public static int fill(InputStream in, byte[] bytes, int start) throws IOException {
    int end = start;
    for (int count;
        end < bytes.length && (count = in.read(bytes, end, bytes.length - end)) >= 0; ) {
      end += count;
    }
    return end;
  }

  /** Returns up to {@code length} bytes. It takes memory only for those that are there. */
  public static byte[] read(InputStream in, int length) throws IOException {
    byte[] bytes = new byte[Math.min(length, FIRST_BUFFER)];
    int end = fill(in, bytes, 0);
    while (end == bytes.length && end < length) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(length, 2L * end));
      end = fill(in, bytes, end);
    }
    return end == bytes.length ? bytes : Arrays.copyOf(bytes, end);
  }

  /** Returns all the bytes that are left. */
  public static byte[] readAll(InputStream in) throws IOException {
    return read(in, MOST_BYTES);
  }
}
