package dev.midtick.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;

/** A growing run of bytes, written as {@link Source} reads them. */
final class Sink {
  private byte[] bytes = new byte[256];
  private int size;

  byte[] array() {
    return bytes;
  }

  int size() {
    return size;
  }

  void truncate(int size) {
    this.size = size;
  }

  /** Writes the low {@code count} bytes of a number, the highest first. */
  void fixed(long value, int count) {
    reserve(count);
    for (int i = count - 1; i >= 0; i--) {
      bytes[size++] = (byte) (value >>> (8 * i));
    }
  }

  void u8(int value) {
    fixed(value, 1);
  }

  void f32(float value) {
    fixed(Float.floatToRawIntBits(value), Float.BYTES);
  }

  /** Writes a number that is not negative, seven bits a byte, the lowest first. */
  void varint(long value) {
    for (; value > 0x7F; value >>>= 7) {
      u8((int) value | 0x80);
    }
    u8((int) value);
  }

  void text(String what, String text, int maxBytes) throws IOException {
    byte[] encoded = text.getBytes(UTF_8);
    varint(Format.within("the length in bytes of " + what, encoded.length, 0, maxBytes));
    if (!new String(encoded, UTF_8).equals(text)) {
      throw new IOException(what + " holds half a surrogate pair, which UTF-8 cannot store");
    }
    append(encoded, 0, encoded.length);
  }

  void append(byte[] source, int from, int count) {
    reserve(count);
    System.arraycopy(source, from, bytes, size, count);
    size += count;
  }

  private void reserve(int count) {
    if (size + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + count));
    }
  }
}
