package dev.midtick.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Reads values from untrusted bytes. Running out of them is an {@link EOFException}. */
final class Source {
  private final byte[] bytes;
  private final int end;
  private int position;

  Source(byte[] bytes, int end) {
    this.bytes = bytes;
    this.end = end;
  }

  /** Returns a reader of the same bytes that moves on its own. */
  Source at(int position) {
    Source other = new Source(bytes, end);
    other.position = position;
    return other;
  }

  int position() {
    return position;
  }

  int remaining() {
    return end - position;
  }

  boolean nextIs(int value) {
    return position < end && bytes[position] == value;
  }

  int u8() throws EOFException {
    return bytes[skip(1)] & 0xFF;
  }

  /** Reads a number of {@code count} bytes, the highest first. */
  long fixed(int count) throws EOFException {
    long value = 0;
    for (int i = 0; i < count; i++) {
      value = value << 8 | u8();
    }
    return value;
  }

  float f32(String what) throws IOException {
    return Format.finite(what, Float.intBitsToFloat((int) fixed(Float.BYTES)));
  }

  long varlong(String what, long least, long most) throws IOException {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE - 1; shift += 7) {
      int part = u8();
      value |= (part & 0x7FL) << shift;
      if (part < 0x80) {
        return Format.within(what, value, least, most);
      }
    }
    throw new IOException(what + " is longer than 9 bytes");
  }

  int varint(String what, int least, int most) throws IOException {
    return (int) varlong(what, least, most);
  }

  String text(String what, int maxBytes) throws IOException {
    int length = varint("the length in bytes of " + what, 0, maxBytes);
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, skip(length), length)).toString();
    } catch (CharacterCodingException e) {
      throw new IOException(what + " is not UTF-8", e);
    }
  }

  /** Passes over {@code count} bytes, and returns where they start. */
  int skip(int count) throws EOFException {
    if (count > remaining()) {
      throw new EOFException();
    }
    position += count;
    return position - count;
  }
}
