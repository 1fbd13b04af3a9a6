package dev.midtick.internal.codec.names;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.type.ClassShape;
import java.util.HashMap;
import java.util.Map;

/**
 * The final primitives that a library's no-arg constructor sets in a blank object, and that nothing
 * can change. An object whose own constructor passed it others, as {@code new Pool<>(16, 100)
 * {...}} does, can only come from its holder.
 */
public record BlankValues(Map<String, Object> byField) {
  /** For a class that is not made blank, or whose final fields can be set. */
  public static final BlankValues NONE = new BlankValues(Map.of());

  static BlankValues of(ClassShape shape, Object blank) {
    Buffers row = shape.valuesOf(blank);
    Map<String, Object> values = new HashMap<>();
    for (Field field : shape.fields()) {
      if (field.isFinal() && !field.isSettable() && !field.kind().isReference()) {
        values.put(field.name(), CellType.of(field).box(row.bits(field.kind(), 0, field.column())));
      }
    }
    return new BlankValues(values);
  }

  /** Returns whether every row of a table has these values. */
  public boolean suit(StoredTable table) {
    for (Map.Entry<String, Object> value : byField.entrySet()) {
      Column column = table.column(value.getKey());
      for (int row = 0; column != null && !column.holdsNodes() && row < table.count(); row++) {
        if (!value.getValue().equals(column.type().box(column.cell(row)))) {
          return false;
        }
      }
    }
    return true;
  }
}
