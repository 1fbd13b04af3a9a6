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

  /** The rows that keep the value that their object starts with. */
  final BitSet skipped = new BitSet();

  /** Why the first row that is left to a migration did not fit, or null. */
  @Nullable IOException withheld;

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
    return source != null && !skipped.get(row);
  }

  /** Returns the node of a reference in a row, which is 0 if the file gives none. */
  int node(int row) {
    return has(row) ? values.ints()[row] : 0;
  }

  /** Puts the value of a row into a row of buffers. The field is no link. */
  void store(int row, Buffers out, int outRow, Load load) {
    int at = outRow * out.layout().width(field.kind()) + field.column();
    switch (field.kind()) {
      case BOOLEAN, CHAR, INT -> out.ints[at] = values.ints()[row];
      case LONG -> out.longs[at] = values.longs()[row];
      case FLOAT -> out.floats[at] = Float.intBitsToFloat(values.ints()[row]);
      case DOUBLE -> out.doubles[at] = Double.longBitsToDouble(values.longs()[row]);
      case VALUE, SHARED, LINK, PART -> out.keep(at, load.find(values.ints()[row]));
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
