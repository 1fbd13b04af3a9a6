package dev.midtick.internal.codec.file;

import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.IntPredicate;

/** Writes and reads runs of primitives. Whole numbers near zero take one byte. */
final class Cells {
  private static final String WHAT = "a number";

  private Cells() {}

  /** Writes the cells of a wide column, for {@code count} of these rows from {@code start} on. */
  static void writeWide(Column column, int[] rows, int start, int count, Sink out) {
    if (column.type() == CellType.DOUBLE) {
      ByteBuffer bytes = out.extend((long) Double.BYTES * count);
      for (int i = 0; i < count; i++) {
        bytes.putLong(column.longs[rows[start + i]]);
      }
    } else {
      for (int i = 0; i < count; i++) {
        out.signed(column.longs[rows[start + i]]);
      }
    }
  }

  /** Writes the first {@code count} of these cells, which are not wide. It may change them. */
  static void write(CellType type, int[] cells, int count, Sink out) {
    if (type == CellType.FLOAT) {
      out.extend((long) Float.BYTES * count).asIntBuffer().put(cells, 0, count);
    } else if (type == CellType.BOOLEAN) {
      writeFlags(count, i -> cells[i] != 0, out);
    } else {
      for (int i = 0; type != CellType.CHAR && i < count; i++) {
        cells[i] = Sink.zigzag(cells[i]);
      }
      out.varints(cells, count);
    }
  }

  /** Fills the first {@code count} rows. */
  static void read(Column column, int count, Source in) throws IOException {
    if (column.type() == CellType.FLOAT) {
      in.take((long) Float.BYTES * count).asIntBuffer().get(column.ints, 0, count);
    } else if (column.type() == CellType.DOUBLE) {
      in.take((long) Double.BYTES * count).asLongBuffer().get(column.longs, 0, count);
    } else if (column.type() == CellType.BOOLEAN) {
      boolean[] flags = readFlags(count, in);
      for (int row = 0; row < count; row++) {
        column.ints[row] = flags[row] ? 1 : 0;
      }
    } else if (column.type() != CellType.CHAR && column.type() != CellType.LONG) {
      in.signed(WHAT, (int) column.type().least, (int) column.type().most, column.ints, count);
    } else {
      for (int row = 0; row < count; row++) {
        column.set(row, readWhole(column.type(), in));
      }
    }
  }

  /** Writes an array of primitives, after its length. */
  static void writeArray(CellType type, Object array, Sink out) {
    int length = PrimitiveArrays.length(array);
    out.varint(length);
    if (array instanceof float[] floats) {
      out.extend((long) Float.BYTES * length).asFloatBuffer().put(floats);
    } else if (array instanceof double[] doubles) {
      out.extend((long) Double.BYTES * length).asDoubleBuffer().put(doubles);
    } else if (array instanceof byte[] bytes) {
      out.append(bytes, 0, length);
    } else if (array instanceof boolean[] flags) {
      writeFlags(length, i -> flags[i], out);
    } else {
      for (int i = 0; i < length; i++) {
        writeWhole(type, PrimitiveArrays.bits(array, i), out);
      }
    }
  }

  static Object readArray(CellType type, Source in) throws IOException {
    int length = in.varint("the length of an array", 0, Integer.MAX_VALUE);
    requireRoom(type, length, in);
    if (type == CellType.BOOLEAN) {
      return readFlags(length, in);
    }
    Object array = PrimitiveArrays.ofClass(type.arrayClass(), length);
    if (array instanceof float[] floats) {
      in.take((long) Float.BYTES * length).asFloatBuffer().get(floats);
    } else if (array instanceof double[] doubles) {
      in.take((long) Double.BYTES * length).asDoubleBuffer().get(doubles);
    } else if (array instanceof byte[] bytes) {
      in.take(length).get(bytes);
    } else {
      for (int i = 0; i < length; i++) {
        PrimitiveArrays.setBits(array, i, readWhole(type, in));
      }
    }
    return array;
  }

  /** Returns how many bytes this many cells take at least. */
  static long leastBytes(CellType type, long count) {
    return switch (type) {
      case BOOLEAN -> (count + Byte.SIZE - 1) / Byte.SIZE;
      case NODE -> 2 * count / ReferenceWriter.RUN;
      default -> count;
    };
  }

  /** Keeps a damaged length from being allocated. */
  static void requireRoom(CellType type, int count, Source in) throws EOFException {
    if (leastBytes(type, count) > in.remaining()) {
      throw new EOFException();
    }
  }

  private static void writeWhole(CellType type, long value, Sink out) {
    if (type == CellType.CHAR) {
      out.varint(value);
    } else {
      out.signed(value);
    }
  }

  private static long readWhole(CellType type, Source in) throws IOException {
    return type == CellType.CHAR
        ? in.varlong(WHAT, type.least, type.most)
        : in.signed(WHAT, type.least, type.most);
  }

  private static void writeFlags(int count, IntPredicate isSet, Sink out) {
    for (int first = 0; first < count; first += Byte.SIZE) {
      int bits = 0;
      for (int i = first; i < Math.min(count, first + Byte.SIZE); i++) {
        bits |= isSet.test(i) ? 1 << (i - first) : 0;
      }
      out.u8(bits);
    }
  }

  private static boolean[] readFlags(int count, Source in) throws IOException {
    boolean[] flags = new boolean[count];
    for (int i = 0, bits = 0; i < count; i++) {
      bits = i % Byte.SIZE == 0 ? in.u8() : bits >> 1;
      flags[i] = (bits & 1) != 0;
    }
    return flags;
  }
}
