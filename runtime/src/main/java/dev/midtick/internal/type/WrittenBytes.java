package dev.midtick.internal.type;

import static dev.midtick.internal.array.Hashes.mix;

import dev.midtick.internal.array.ArrayRanges;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** A reusable buffer for what a value adapter writes. */
final class WrittenBytes extends OutputStream {
  private final DataOutput data = new DataOutputStream(this);
  private byte[] bytes = {};
  private int size;

  /** Empties the buffer, and returns the output that fills it. */
  DataOutput start() {
    size = 0;
    return data;
  }

  @Override
  public void write(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  @Override
  public void write(byte[] source, int from, int count) {
    reserve(count);
    System.arraycopy(source, from, bytes, size, count);
    size += count;
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * bytes.length));
    }
  }

  int size() {
    return size;
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  boolean sameAs(WrittenBytes other) {
    return size == other.size && ArrayRanges.equal(bytes, 0, other.bytes, size);
  }

  long hash() {
    long hash = mix(0, size);
    for (int from = 0; from < size; from += Long.BYTES) {
      long word = 0;
      for (int i = from; i < Math.min(size, from + Long.BYTES); i++) {
        word = (word << 8) | (bytes[i] & 0xff);
      }
      hash = mix(hash, word);
    }
    return hash;
  }

  /** Returns the bytes as text. Stored checksums are computed from it. */
  String toHex() {
    StringBuilder text = new StringBuilder("0x");
    for (int i = 0; i < size; i++) {
      text.append(Character.forDigit((bytes[i] >> 4) & 0xf, 16));
      text.append(Character.forDigit(bytes[i] & 0xf, 16));
    }
    return text.toString();
  }
}
