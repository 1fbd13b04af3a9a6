package dev.midtick.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Reads values from untrusted bytes. Running out of them is an {@link EOFException}. */
public final class Source {
  private byte[] bytes;
  private int end;
  private int position;

  /** Reads the bytes before {@code end}. */
  public Source(byte[] bytes, int end) {
    this.bytes = bytes;
    this.end = end;
  }

  /** Returns a reader of the same bytes that moves on its own. */
  public Source at(int position) {
    Source other = new Source(bytes, end);
    other.position = position;
    return other;
  }

  /** Goes on to read another range of bytes, and returns this. */
  public Source open(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.end = end;
    position = from;
    return this;
  }

  /** Returns the bytes that {@link #position} and {@link #skip} refer to. */
  public byte[] array() {
    return bytes;
  }

  /** Returns the place of the next byte. */
  public int position() {
    return position;
  }

  /** Returns how many bytes are left. */
  public int remaining() {
    return end - position;
  }

  /** Returns whether there is another byte, and it has this value. */
  public boolean nextIs(int value) {
    return position < end && bytes[position] == value;
  }

  /** Reads one byte, without a sign. */
  public int u8() throws EOFException {
    return bytes[skip(1)] & 0xFF;
  }

  /** Reads a number of {@code count} bytes, the highest first. */
  public long fixed(int count) throws EOFException {
    long value = 0;
    for (int i = 0; i < count; i++) {
      value = value << 8 | u8();
    }
    return value;
  }

  /** Reads a finite float, which a message calls {@code what}. */
  public float f32(String what) throws IOException {
    return Ranges.finite(what, Float.intBitsToFloat((int) fixed(Float.BYTES)));
  }

  /** Reads what {@link Sink#varint} wrote, and checks its range. */
  public long varlong(String what, long least, long most) throws IOException {
    return Ranges.within(what, unsigned(what, Long.SIZE - 1), least, most);
  }

  /** Does the same for an int. */
  public int varint(String what, int least, int most) throws IOException {
    return (int) varlong(what, least, most);
  }

  /** Reads what {@link Sink#signed} wrote, and checks its range. */
  public long signed(String what, long least, long most) throws IOException {
    long bits = unsigned(what, Long.SIZE);
    return Ranges.within(what, bits >>> 1 ^ -(bits & 1), least, most);
  }

  /** Fills the start of an array with what {@link Sink#signed} wrote, and checks the range. */
  public void signed(String what, int least, int most, int[] into, int count) throws IOException {
    for (int i = 0; (i = shortSigned(least, most, into, i, count)) < count; i++) {
      into[i] = (int) signed(what, least, most);
    }
  }

  /** Reads for as long as the numbers are right and take up to three bytes. It calls nothing. */
  private int shortSigned(int least, int most, int[] into, int from, int to) {
    byte[] source = bytes;
    int at = position;
    int i = from;
    for (int last = end - 2; i < to && at < last; i++) {
      // Without a branch, since numbers of one byte and of two often come in no order.
      int low = source[at];
      int hasSecond = low >> 31;
      int bits = (low & 0x7F) | (source[at + 1] << 7 & hasSecond);
      int next = at + 1 - hasSecond;
      if (bits < 0) {
        bits = (bits & 0x3FFF) | source[next++] << 14;
      }
      int value = bits >>> 1 ^ -(bits & 1);
      if (bits < 0 || value < least || value > most) {
        break;
      }
      into[i] = value;
      at = next;
    }
    position = at;
    return i;
  }

  private long unsigned(String what, int bits) throws IOException {
    return position < end && bytes[position] >= 0 ? bytes[position++] : longUnsigned(what, bits);
  }

  private long longUnsigned(String what, int bits) throws IOException {
    long value = 0;
    for (int shift = 0, at = position; shift < bits; shift += 7) {
      if (at == end) {
        throw new EOFException();
      }
      byte part = bytes[at++];
      value |= (part & 0x7FL) << shift;
      if (part >= 0) {
        position = at;
        return value;
      }
    }
    throw new IOException(what + " is longer than " + (bits + 6) / 7 + " bytes");
  }

  /** Reads what {@link Sink#text} wrote. */
  public String text(String what, int maxBytes) throws IOException {
    int length = varint("the length in bytes of " + what, 0, maxBytes);
    try {
      return UTF_8.newDecoder().decode(take(length)).toString();
    } catch (CharacterCodingException e) {
      throw new IOException(what + " is not UTF-8", e);
    }
  }

  /** Passes over {@code count} bytes, and returns them. */
  public ByteBuffer take(long count) throws EOFException {
    return ByteBuffer.wrap(bytes, skip(count), (int) count);
  }

  /** Passes over {@code count} bytes, and returns where they start. */
  public int skip(long count) throws EOFException {
    if (count > remaining()) {
      throw new EOFException();
    }
    position += (int) count;
    return position - (int) count;
  }
}
