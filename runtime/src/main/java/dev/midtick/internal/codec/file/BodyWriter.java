package dev.midtick.internal.codec.file;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import java.io.IOException;

/** Writes the body of a save file: the tables' names and columns, the root, then each column. */
public final class BodyWriter {
  static final int LIST = 0x80;

  private static final int LEAST_BYTES = 4096;
  private static final int BYTES_PER_NODE = 10;

  private final FileOrder order;
  private final Sink out;

  private final ReferenceWriter references;

  private BodyWriter(StoredState state, FileOrder order) throws IOException {
    this.order = order;
    long nodes = order.tables().stream().mapToLong(order::count).sum();
    Ranges.within("the number of objects", nodes, 1, Limits.NODES);
    out = new Sink((int) Math.min(Limits.BODY_BYTES, LEAST_BYTES + BYTES_PER_NODE * nodes));
    references = new ReferenceWriter(state, order, out);
  }

  /** Returns the bytes for the nodes of {@code order}, which refer to no others. */
  public static Sink write(StoredState state, FileOrder order) throws IOException {
    BodyWriter writer = new BodyWriter(state, order);
    writer.writeAll(state.root());
    return writer.out;
  }

  private void writeAll(int root) throws IOException {
    out.varint(Ranges.within("the number of types", order.tables().size(), 1, Limits.NAMES));
    for (StoredTable table : order.tables()) {
      describe(table, order.count(table));
    }
    references.write(new int[] {root}, 1);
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
      references.write(order.gather(column, start, count), count);
    } else {
      Cells.write(column.type(), order.gather(column, start, count), count, out);
    }
  }

  private void writeList(Column column, int row) {
    if (column.holdsNodes()) {
      out.varint(column.nodes(row).length);
      references.write(column.nodes(row), column.nodes(row).length);
    } else {
      Cells.writeArray(column.type(), column.list(row), out);
    }
  }
}
