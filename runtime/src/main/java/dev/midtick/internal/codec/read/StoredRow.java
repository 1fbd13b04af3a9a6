package dev.midtick.internal.codec.read;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.FieldType;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields that a file has for one object, whatever the class now has. */
public final class StoredRow {
  private final Loader loader;
  private final StoredState state;
  private final int node;

  StoredRow(Loader loader, int node) {
    this.loader = loader;
    this.node = node;
    state = loader.load.state;
  }

  /** Returns whether the file has a field. */
  public boolean has(String field) {
    return state.table(node).column(field) != null;
  }

  /** Returns a primitive in its box, converted if nothing is lost by that. */
  public Object primitive(String field, CellType type) {
    Column column = column(field);
    try {
      return type.box(loader.conversions().cell(column.type(), cellOf(column), type));
    } catch (Misfit misfit) {
      throw wrong(field, "no " + type);
    }
  }

  /** Returns a string, the name of an enum constant, or null. */
  public @Nullable String text(String field) {
    int child = child(field, "no text");
    if (child != 0 && !state.is(child, Form.TEXT) && !state.is(child, Form.ENUM)) {
      throw wrong(field, "no text");
    }
    return child == 0 ? null : state.text(child);
  }

  /** Returns the loaded object of a field, or null. */
  public @Nullable Object object(String field, Class<?> type) {
    try {
      return loader.objectOf(child(field, "no object"), FieldType.of(type));
    } catch (Misfit misfit) {
      throw new UncheckedIOException(loader.load.refusal(node, field, misfit.reason()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the fields of the object in a field, or null. */
  public @Nullable StoredRow fields(String field) {
    return rowOf(field, child(field, "no object"));
  }

  /** Returns the fields of each object in a collection or an array. Null gives none. */
  public List<@Nullable StoredRow> fieldsOfEach(String field) {
    int child = child(field, "no collection");
    if (child != 0 && !state.is(child, Form.COLLECTION) && !state.is(child, Form.ARRAY)) {
      throw wrong(field, "no collection");
    }
    List<@Nullable StoredRow> rows = new ArrayList<>();
    for (int item : child == 0 ? new int[0] : state.items(child)) {
      rows.add(rowOf(field, item));
    }
    return rows;
  }

  private @Nullable StoredRow rowOf(String field, int child) {
    if (child != 0 && !state.is(child, Form.FIELDS)) {
      throw wrong(field, "no object with fields");
    }
    return child == 0 ? null : new StoredRow(loader, child);
  }

  private int child(String field, String otherwise) {
    Column column = column(field);
    if (!column.holdsNodes()) {
      throw wrong(field, otherwise);
    }
    return (int) cellOf(column);
  }

  private long cellOf(Column column) {
    return column.cell(state.row(node));
  }

  private Column column(String field) {
    Column column = state.table(node).column(Objects.requireNonNull(field, "field"));
    if (column == null) {
      List<String> names =
          Arrays.stream(state.table(node).columns()).map(Column::name).collect(toList());
      throw new UncheckedIOException(
          loader.load.refusal(
              node,
              "a migration asks for the field "
                  + field
                  + ", but this file has "
                  + names
                  + ". Where older versions lack a field, ask has(...) first."));
    }
    loader.noteRead(column);
    return column;
  }

  private UncheckedIOException wrong(String field, String what) {
    Column column = column(field);
    String found =
        column.holdsNodes()
            ? loader.conversions().describe((int) cellOf(column))
            : "the " + column.type() + " " + column.type().box(cellOf(column));
    return new UncheckedIOException(
        loader.load.refusal(
            node,
            field,
            "the file has " + found + ", which is " + what + ", as a migration expects."));
  }
}
