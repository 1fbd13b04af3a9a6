package dev.midtick.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing run of bytes, written as {@link Source} reads them. */
public final class Sink {
  private static final int LONGEST_VARINT = 10;
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  /** For how many numbers {@link #varints} makes room at once. */
  private static final int BATCH = 256;

  private byte[] bytes;
  private int size;

  /** Creates a sink for a few bytes. */
  public Sink() {
    this(256);
  }

  /** Creates a sink that takes this many bytes before it grows. */
  public Sink(int capacity) {
    bytes = new byte[capacity];
  }

  /** Returns the bytes, in an array that may be longer than {@link #size}. */
  public byte[] array() {
    return bytes;
  }

  /** Returns how many bytes were written. */
  public int size() {
    return size;
  }

  /** Drops all but the first {@code size} bytes. */
  public void truncate(int size) {
    this.size = size;
  }

  /** Writes the low {@code count} bytes of a number, the highest first. */
  public void fixed(long value, int count) {
    reserve(count);
    for (int i = count - 1; i >= 0; i--) {
      bytes[size++] = (byte) (value >>> (8 * i));
    }
  }

  /** Writes one byte. */
  public void u8(int value) {
    fixed(value, 1);
  }

  /** Writes the bits of a float. */
  public void f32(float value) {
    fixed(Float.floatToRawIntBits(value), Float.BYTES);
  }

  /** Writes a number without its sign, seven bits a byte, the lowest first. */
  public void varint(long value) {
    reserve(LONGEST_VARINT);
    int at = size;
    for (; (value & ~0x7FL) != 0; value >>>= 7) {
      bytes[at++] = (byte) (value | 0x80);
    }
    bytes[at] = (byte) value;
    size = at + 1;
  }

  /** Writes the first {@code count} of these numbers as varints, taking each as unsigned. */
  public void varints(int[] values, int count) {
    for (int from = 0; from < count; from += BATCH) {
      int to = Math.min(count, from + BATCH);
      reserve(BATCH * LONGEST_VARINT);
      byte[] out = bytes;
      int at = size;
      for (int i = from; i < to; i++) {
        int value = values[i];
        for (; (value & ~0x7F) != 0; value >>>= 7) {
          out[at++] = (byte) (value | 0x80);
        }
        out[at++] = (byte) value;
      }
      size = at;
    }
  }

  /** Returns the unsigned number that {@link #signed} writes for an int. */
  public static int zigzag(int value) {
    return value << 1 ^ value >> (Integer.SIZE - 1);
  }

  /** Writes any number, in few bytes if it is near zero. */
  public void signed(long value) {
    varint(value << 1 ^ value >> (Long.SIZE - 1));
  }

  /** Writes a text of at most {@code maxBytes}, which a message calls {@code what}. */
  public void text(String what, String text, int maxBytes) throws IOException {
    byte[] encoded = text.getBytes(UTF_8);
    varint(Ranges.within("the length in bytes of " + what, encoded.length, 0, maxBytes));
    if (!new String(encoded, UTF_8).equals(text)) {
      throw new IOException(what + " holds half a surrogate pair, which UTF-8 cannot store");
    }
    append(encoded, 0, encoded.length);
  }

  /** Writes a range of bytes. */
  public void append(byte[] source, int from, int count) {
    reserve(count);
    System.arraycopy(source, from, bytes, size, count);
    size += count;
  }

  /** Adds {@code count} bytes, and returns them for the caller to fill at once. */
  public ByteBuffer extend(long count) {
    reserve(count);
    size += (int) count;
    return ByteBuffer.wrap(bytes, size - (int) count, (int) count);
  }

  private void reserve(long count) {
    if (size + count > bytes.length) {
      int needed = Math.toIntExact(size + count);
      bytes = Arrays.copyOf(bytes, (int) Math.min(LONGEST_ARRAY, needed + (long) size));
    }
  }
}
