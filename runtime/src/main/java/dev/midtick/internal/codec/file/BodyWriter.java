package dev.midtick.internal.codec.file;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import java.io.IOException;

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

  /**
   * The difference follows. A difference of 1 stands for {@link #RUN} rows, one after the other.
   */
  static final int OTHER = 2;

  /** It is fixed, so that a short file cannot stand for many references. */
  static final int RUN = 32;

  static final int WAYS = 3;
  static final int LIST = 0x80;

  private static final int BYTES_PER_NODE = 10;

  private final StoredState state;
  private final FileOrder order;
  private final Sink out;

  // By table in the state: its number in the file, and the place that was last referred to.
  private final int[] numbers;
  private final int[] lastPlaces;

  /** The cells of one column, in the order of the file. */
  private final int[] gathered;

  private BodyWriter(StoredState state, FileOrder order) throws IOException {
    this.state = state;
    this.order = order;
    numbers = new int[state.tables().size()];
    lastPlaces = new int[numbers.length];
    long nodes = 0;
    int longest = 0;
    for (int number = 0; number < order.tables().size(); number++) {
      StoredTable table = order.tables().get(number);
      numbers[table.index()] = number;
      lastPlaces[table.index()] = order.start(table) - 1;
      nodes += order.count(table);
      longest = Math.max(longest, order.count(table));
    }
    Ranges.within("the number of objects", nodes, 1, Limits.NODES);
    out = new Sink((int) Math.min(Limits.BODY_BYTES, 1024 + BYTES_PER_NODE * nodes));
    gathered = new int[longest];
  }

  /** Returns the bytes for the nodes of {@code order}, which refer to no others. */
  public static Sink write(StoredState state, FileOrder order) throws IOException {
    BodyWriter writer = new BodyWriter(state, order);
    writer.writeAll();
    return writer.out;
  }

  private void writeAll() throws IOException {
    out.varint(Ranges.within("the number of types", order.tables().size(), 1, Limits.NAMES));
    for (StoredTable table : order.tables()) {
      describe(table, order.count(table));
    }
    references(new int[] {state.root()}, 1);
    for (StoredTable table : order.tables()) {
      for (Column column : table.columns()) {
        write(column, order.start(table), order.count(table));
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

  private void write(Column column, int start, int count) {
    if (column.isList()) {
      for (int place = start; place < start + count; place++) {
        writeList(column, order.rows[place]);
      }
    } else if (column.type().isWide()) {
      Cells.writeWide(column, order.rows, start, count, out);
    } else if (column.holdsNodes()) {
      references(gather(column, start, count), count);
    } else {
      Cells.write(column.type(), gather(column, start, count), count, out);
    }
  }

  private void writeList(Column column, int row) {
    if (column.holdsNodes()) {
      out.varint(column.nodes(row).length);
      references(column.nodes(row), column.nodes(row).length);
    } else {
      Cells.writeArray(column.type(), column.list(row), out);
    }
  }

  private int[] gather(Column column, int start, int count) {
    int[] cells = column.ints;
    int[] rows = order.rows;
    for (int i = 0; i < count; i++) {
      gathered[i] = cells[rows[start + i]];
    }
    return gathered;
  }

  private void references(int[] nodes, int count) {
    for (int i = 0; i < count; ) {
      int node = nodes[i++];
      if (node == 0) {
        out.varint(0);
        continue;
      }
      int table = state.tableIndex(node);
      int code = 1 + WAYS * numbers[table];
      int place = order.places[node];
      int step = place - lastPlaces[table];
      if (count - i >= RUN - 1 && isRun(nodes, i - 1, lastPlaces[table] + 1)) {
        out.varint(code + OTHER);
        out.signed(1);
        place += RUN - 1;
        i += RUN - 1;
      } else if (step == 0 || step == 1) {
        out.varint(code + (step == 0 ? SAME : NEXT));
      } else {
        out.varint(code + OTHER);
        out.signed(step);
      }
      lastPlaces[table] = place;
    }
  }

  /** Looks at the far end first, which mostly settles it. */
  private boolean isRun(int[] nodes, int from, int firstPlace) {
    for (int i = RUN - 1; i >= 0; i--) {
      if (order.places[nodes[from + i]] != firstPlace + i) {
        return false;
      }
    }
    return true;
  }
}
