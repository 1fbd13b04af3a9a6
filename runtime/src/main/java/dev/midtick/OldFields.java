package dev.midtick;

import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.read.StoredRow;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one object as a save file has them, for {@link SaveFormat.Builder#migrate}. A
 * number is converted where nothing is lost. A field that is missing or does not fit ends the load
 * with an {@code IOException} that names it. Use it only during the migration.
 */
public final class OldFields {
  private final StoredRow row;

  OldFields(StoredRow row) {
    this.row = row;
  }

  /** Returns whether the file has a field of this name. */
  public boolean has(String field) {
    return row.has(field);
  }

  /** Returns a {@code boolean}. */
  public boolean getBoolean(String field) {
    return (Boolean) row.primitive(field, CellType.BOOLEAN);
  }

  /** Returns a {@code char}. */
  public char getChar(String field) {
    return (Character) row.primitive(field, CellType.CHAR);
  }

  /** Returns a number as an {@code int}. */
  public int getInt(String field) {
    return (Integer) row.primitive(field, CellType.INT);
  }

  /** Returns a number as a {@code long}. */
  public long getLong(String field) {
    return (Long) row.primitive(field, CellType.LONG);
  }

  /** Returns a number as a {@code float}. */
  public float getFloat(String field) {
    return (Float) row.primitive(field, CellType.FLOAT);
  }

  /** Returns a number as a {@code double}. */
  public double getDouble(String field) {
    return (Double) row.primitive(field, CellType.DOUBLE);
  }

  /** Returns a string, or the name of an enum constant even if the enum is gone. */
  public @Nullable String getString(String field) {
    return row.text(field);
  }

  /** Returns the loaded object. It is the very one that other fields of the state hold. */
  public <V> @Nullable V getObject(String field, Class<V> type) {
    return type.cast(row.object(field, type));
  }

  /** Returns the fields of an object, whose class may be gone. */
  public @Nullable OldFields getFields(String field) {
    return of(row.fields(field));
  }

  /** Returns those of each object in an array or a collection of the JDK, or none for null. */
  public List<@Nullable OldFields> getFieldsOfEach(String field) {
    List<@Nullable OldFields> each = new ArrayList<>();
    row.fieldsOfEach(field).forEach(item -> each.add(of(item)));
    return each;
  }

  private static @Nullable OldFields of(@Nullable StoredRow row) {
    return row == null ? null : new OldFields(row);
  }
}
