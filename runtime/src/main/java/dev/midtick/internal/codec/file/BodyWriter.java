package dev.midtick.internal.codec.file;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Writes the body of a save file: the tables' names and columns, the root, then each column's
 * cells.
 *
 * <p>A reference is 0 for null. Else it is one more than three times its table's number, plus how
 * its row follows from the last one referred to in that table: {@link #NEXT}, {@link #SAME} or
 * {@link #OTHER}.
 */
public final class BodyWriter {
  static final int NEXT = 0;
  static final int SAME = 1;

  /** The difference follows. */
  static final int OTHER = 2;

  static final int WAYS = 3;
  static final int LIST = 0x80;

  private static final int BYTES_PER_NODE = 16;

  private final StoredState state;
  private final Sink out;

  /** By the index of a table, its number in the file. */
  private final int[] numbers;

  /** By node, its row in the file. */
  private final int[] fileRows;

  private final int[] lastRows;

  private BodyWriter(StoredState state) {
    this.state = state;
    out =
        new Sink((int) Math.min(Limits.BODY_BYTES, 1024L + (long) BYTES_PER_NODE * state.limit()));
    numbers = new int[state.tables().size()];
    fileRows = new int[state.limit()];
    lastRows = new int[numbers.length];
    Arrays.fill(lastRows, -1);
  }

  /** Returns the bytes for the nodes of {@code order}, which refer to no others. */
  public static Sink write(StoredState state, IntStack order) throws IOException {
    Ranges.within("the number of objects", order.size(), 1, Limits.NODES);
    BodyWriter writer = new BodyWriter(state);
    writer.writeAll(order);
    return writer.out;
  }

  private void writeAll(IntStack order) throws IOException {
    List<StoredTable> tables = new ArrayList<>();
    int[] counts = new int[numbers.length];
    for (int i = 0; i < order.size(); i++) {
      int node = order.get(i);
      int table = state.tableIndex(node);
      if (counts[table] == 0) {
        numbers[table] = tables.size();
        tables.add(state.table(node));
      }
      fileRows[node] = counts[table]++;
    }
    int[][] rows = new int[counts.length][];
    Arrays.setAll(rows, table -> new int[counts[table]]);
    for (int i = 0; i < order.size(); i++) {
      int node = order.get(i);
      rows[state.tableIndex(node)][fileRows[node]] = state.row(node);
    }
    out.varint(Ranges.within("the number of types", tables.size(), 1, Limits.NAMES));
    for (StoredTable table : tables) {
      describe(table, counts[table.index()]);
    }
    reference(state.root());
    for (StoredTable table : tables) {
      for (Column column : table.columns()) {
        write(column, rows[table.index()]);
        Ranges.within("the size in bytes", out.size(), 0, Limits.BODY_BYTES);
      }
    }
  }

  private void describe(StoredTable table, int count) throws IOException {
    out.u8(table.form().code);
    out.text("the name of a type", table.name(), Limits.TEXT_BYTES);
    out.varint(count);
    out.varint(Ranges.within("the number of fields", table.columns().length, 0, Limits.NAMES));
    for (Column column : table.columns()) {
      out.u8(column.type().code | (column.isList() ? LIST : 0));
      out.text("the name of a field", column.name(), Limits.TEXT_BYTES);
    }
  }

  private void write(Column column, int[] rows) {
    if (!column.isList() && !column.holdsNodes()) {
      Cells.write(column, rows, out);
    } else if (!column.isList()) {
      for (int row : rows) {
        reference(column.ints[row]);
      }
    } else {
      for (int row : rows) {
        if (column.holdsNodes()) {
          references(column.nodes(row));
        } else {
          Cells.writeArray(column.type(), column.list(row), out);
        }
      }
    }
  }

  private void references(int[] nodes) {
    out.varint(nodes.length);
    for (int node : nodes) {
      reference(node);
    }
  }

  private void reference(int node) {
    if (node == 0) {
      out.varint(0);
      return;
    }
    int table = numbers[state.tableIndex(node)];
    int step = fileRows[node] - lastRows[table];
    lastRows[table] = fileRows[node];
    int way = step == 1 ? NEXT : step == 0 ? SAME : OTHER;
    out.varint(1 + WAYS * table + way);
    if (way == OTHER) {
      out.signed(step);
    }
  }
}
