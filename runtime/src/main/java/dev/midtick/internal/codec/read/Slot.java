package dev.midtick.internal.codec.read;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.FieldType;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.type.ClassShape;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field of a class, and where a file has its values. */
final class Slot {
  final Field field;

  /** The field's type, where nothing more is known of its holder's type arguments. */
  final FieldType type;

  /** The file's column, or null if the field was added. */
  final @Nullable Column source;

  /**
   * The values to load: the source, or else a column of the field's type that is filled from it.
   */
  final Column values;

  /** The rows that keep the value that their object starts with, or null if there are none. */
  private @Nullable BitSet skipped;

  /** Why the first row that is left to a migration did not fit, or null. */
  @Nullable IOException withheld;

  /** How many objects gave the field's node its object, since the last check of final fields. */
  int adopted;

  /** Whether some row says that the constructor supplies the object. */
  boolean isSupplied;

  Slot(Field field, @Nullable Column source, int rows) {
    this.field = field;
    this.source = source;
    type = field.declared().in(List.of());
    if (source != null && source.type() == CellType.of(field)) {
      values = source;
    } else {
      values = Column.ofCells(field.name(), CellType.of(field));
      values.reserve(source == null ? 0 : rows);
    }
  }

  @SuppressWarnings("ReferenceEquality") // The values may be the source itself.
  boolean isConverted() {
    return source != null && values != source;
  }

  /** Returns whether the file gives the field a value in a row. */
  boolean has(int row) {
    return source != null && (skipped == null || !skipped.get(row));
  }

  /** Returns whether the file gives the field a value in every row. */
  boolean hasAll() {
    return source != null && skipped == null && !isSupplied;
  }

  /** Returns whether some row keeps the value that its object starts with. */
  boolean skipsRows() {
    return skipped != null;
  }

  void skip(int row) {
    skipped = skipped != null ? skipped : new BitSet();
    skipped.set(row);
  }

  /** Returns the node of a reference in a row, which is 0 if the file gives none. */
  int node(int row) {
    return has(row) ? values.ints()[row] : 0;
  }

  /**
   * Fills the rows of some buffers from {@code from} up to {@code to}, where their row 0 stands for
   * the file's {@code firstRow}. The field is no link.
   */
  void store(int firstRow, int from, int to, Buffers out, Load load) {
    int width = out.layout().width(field.kind());
    int at = from * width + field.column();
    int first = firstRow + from;
    int end = firstRow + to;
    int[] ints = values.ints();
    long[] longs = values.longs();
    switch (field.kind()) {
      case BOOLEAN, CHAR, INT -> {
        int[] cells = out.ints;
        for (int row = first; row < end; row++, at += width) {
          cells[at] = ints[row];
        }
      }
      case LONG -> {
        long[] cells = out.longs;
        for (int row = first; row < end; row++, at += width) {
          cells[at] = longs[row];
        }
      }
      case FLOAT -> {
        float[] cells = out.floats;
        for (int row = first; row < end; row++, at += width) {
          cells[at] = Float.intBitsToFloat(ints[row]);
        }
      }
      case DOUBLE -> {
        double[] cells = out.doubles;
        for (int row = first; row < end; row++, at += width) {
          cells[at] = Double.longBitsToDouble(longs[row]);
        }
      }
      case VALUE, SHARED, LINK, PART -> {
        @Nullable Object[] cells = out.refs;
        for (int row = first; row < end; row++, at += width) {
          cells[at] = load.find(ints[row]);
        }
      }
    }
  }

  /** Returns the value of a row, a primitive in its box. */
  @Nullable Object wanted(int row, Load load) {
    return values.holdsNodes()
        ? load.find(values.ints()[row])
        : values.type().box(values.cell(row));
  }

  /** Returns what {@code object}, saved in a row of buffers, has in the field. */
  @Nullable Object live(ClassShape shape, Object object, Buffers saved, int row) {
    if (field.kind().isLink()) {
      return shape.link(object, field.column());
    }
    return values.holdsNodes()
        ? saved.ref(row, field.column())
        : values.type().box(saved.bits(field.kind(), row, field.column()));
  }
}
