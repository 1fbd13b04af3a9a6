package dev.midtick.internal.codec.file;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Source;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Reads what {@link BodyWriter} wrote. It allocates only what the remaining bytes can fill. */
public final class BodyReader {
  private final Source in;
  private final StoredState state = new StoredState();

  /** By table. */
  private int[] counts = {};

  private BodyReader(byte[] body) {
    in = new Source(body, body.length);
  }

  /** Returns the state in a body, in which each reference leads to a row of a table. */
  public static StoredState read(byte[] body) throws IOException {
    try {
      return new BodyReader(body).readAll();
    } catch (EOFException e) {
      throw Envelope.damaged("it has fewer values than its tables say", e);
    } catch (IOException e) {
      throw Envelope.damaged(String.valueOf(e.getMessage()), e);
    }
  }

  private StoredState readAll() throws IOException {
    counts = new int[in.varint("the number of types", 1, Limits.NAMES)];
    long nodes = 0;
    long leastBytes = 0;
    for (int i = 0; i < counts.length; i++) {
      for (Column column : readTable(i).columns()) {
        leastBytes += column.isList() ? counts[i] : Cells.leastBytes(column.type(), counts[i]);
      }
      nodes += counts[i];
    }
    Ranges.within("the number of objects", nodes, 1, Limits.NODES);
    // Each node but the first of a table takes a reference.
    if (Math.max(leastBytes, Cells.leastBytes(CellType.NODE, nodes - counts.length))
        > in.remaining()) {
      throw new EOFException();
    }
    state.tables().forEach(table -> state.addRows(table, counts[table.index()]));
    ReferenceReader references = new ReferenceReader(state, in);
    state.setRoot(references.read(new int[1], 1)[0]);
    for (StoredTable table : state.tables()) {
      table.reserve(0);
      for (Column column : table.columns()) {
        read(column, table.count(), references);
      }
    }
    if (state.root() == 0 || in.remaining() > 0) {
      throw new IOException("it has no root, or more values than its tables say");
    }
    return state;
  }

  private StoredTable readTable(int index) throws IOException {
    Form form = coded(Form.values(), each -> each.code, in.u8());
    String name = in.text("the name of a type", Limits.TEXT_BYTES);
    counts[index] = in.varint("a number of rows", 1, form == Form.STATICS ? 1 : Limits.NODES);
    List<Column> columns = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (int left = in.varint("the number of fields", 0, Limits.NAMES); left > 0; left--) {
      int code = in.u8();
      CellType type = coded(CellType.values(), each -> each.code, code & ~BodyWriter.LIST);
      String field = in.text("the name of a field", Limits.TEXT_BYTES);
      names.add(field);
      columns.add(code >= BodyWriter.LIST ? Column.ofLists(type) : Column.ofCells(field, type));
    }
    StoredTable table = state.table(form, name, () -> columns);
    boolean isNamedByCells = form == Form.BOX || form == Form.NUMBERS;
    if (table.index() != index
        || !form.allows(columns)
        || (form.hasFields() && names.size() < columns.size())
        || (isNamedByCells && !name.equals(table.first().type().toString()))) {
      throw new IOException("the table of " + name + " is there twice, or has the wrong columns");
    }
    return table;
  }

  private static <E> E coded(E[] choices, ToIntFunction<E> codes, int code) throws IOException {
    for (E choice : choices) {
      if (codes.applyAsInt(choice) == code) {
        return choice;
      }
    }
    throw new IOException("it has a table or a column of the unknown kind " + code);
  }

  private void read(Column column, int count, ReferenceReader references) throws IOException {
    if (!column.isList() && !column.holdsNodes()) {
      Cells.read(column, count, in);
    } else if (!column.isList()) {
      references.read(column.ints, count);
    } else {
      for (int row = 0; row < count; row++) {
        column.setList(
            row, column.holdsNodes() ? items(references) : Cells.readArray(column.type(), in));
      }
    }
  }

  private int[] items(ReferenceReader references) throws IOException {
    int length = in.varint("a number of items", 0, Integer.MAX_VALUE);
    Cells.requireRoom(CellType.NODE, length, in);
    return references.read(new int[length], length);
  }
}
