package dev.midtick.internal.codec.file;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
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
  private final Sink out;

  /** By node, its table's number in the file in the high half, and its row there in the low. */
  private final long[] places;

  private final int[] lastRows;
  private int[] gathered = {};

  private BodyWriter(StoredState state) {
    this.state = state;
    out =
        new Sink((int) Math.min(Limits.BODY_BYTES, 1024L + (long) BYTES_PER_NODE * state.limit()));
    places = new long[state.limit()];
    lastRows = new int[state.tables().size()];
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
    int[] numbers = new int[lastRows.length];
    int[] counts = new int[lastRows.length];
    int[][] rows = new int[lastRows.length][];
    for (int i = 0; i < order.size(); i++) {
      int node = order.get(i);
      int table = state.tableIndex(node);
      if (counts[table] == 0) {
        numbers[table] = tables.size();
        tables.add(state.table(node));
        rows[table] = new int[state.table(node).count()];
      }
      places[node] = (long) numbers[table] << Integer.SIZE | counts[table];
      rows[table][counts[table]++] = state.row(node);
    }
    out.varint(Ranges.within("the number of types", tables.size(), 1, Limits.NAMES));
    for (StoredTable table : tables) {
      describe(table, counts[table.index()]);
    }
    reference(state.root());
    for (StoredTable table : tables) {
      int[] used = rows[table.index()];
      int count = counts[table.index()];
      used = used.length == count ? used : Arrays.copyOf(used, count);
      for (Column column : table.columns()) {
        write(column, used);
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
    if (!column.isList() && column.type() == CellType.FLOAT) {
      out.extend((long) Float.BYTES * rows.length)
          .asIntBuffer()
          .put(gather(column, rows), 0, rows.length);
    } else if (!column.isList() && !column.holdsNodes()) {
      Cells.write(column, rows, out);
    } else if (!column.isList()) {
      references(gather(column, rows), rows.length);
    } else {
      for (int row : rows) {
        if (column.holdsNodes()) {
          out.varint(column.nodes(row).length);
          references(column.nodes(row), column.nodes(row).length);
        } else {
          Cells.writeArray(column.type(), column.list(row), out);
        }
      }
    }
  }

  /**
   * Returns the cells of these rows, in an array that may be longer and that the next call reuses.
   */
  private int[] gather(Column column, int[] rows) {
    gathered = Refs.reserve(gathered, rows.length);
    for (int i = 0; i < rows.length; i++) {
      gathered[i] = column.ints[rows[i]];
    }
    return gathered;
  }

  private void references(int[] nodes, int count) {
    // No run starts before this place, where the last search for one failed.
    int unsearched = 0;
    for (int i = 0; i < count; ) {
      long place = places[nodes[i]];
      int table = (int) (place >> Integer.SIZE);
      int run = 0;
      if (i >= unsearched && nodes[i] != 0 && (int) place == lastRows[table] + 1) {
        int most = Math.min(RUN, count - i);
        while (run < most && places[nodes[i + run]] == place + run) {
          run++;
        }
        unsearched = i + run;
      }
      if (run == RUN) {
        out.varint(1 + WAYS * table + OTHER);
        out.signed(1);
        lastRows[table] += RUN;
        i += RUN;
      } else {
        reference(nodes[i++]);
      }
    }
  }

  private void reference(int node) {
    if (node == 0) {
      out.varint(0);
      return;
    }
    int table = (int) (places[node] >> Integer.SIZE);
    int step = (int) places[node] - lastRows[table];
    lastRows[table] += step;
    int way = step == 1 ? NEXT : step == 0 ? SAME : OTHER;
    out.varint(1 + WAYS * table + way);
    if (way == OTHER) {
      out.signed(step);
    }
  }
}
