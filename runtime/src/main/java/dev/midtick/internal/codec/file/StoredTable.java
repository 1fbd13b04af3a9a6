package dev.midtick.internal.codec.file;

import dev.midtick.internal.array.IntStack;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The nodes of one type in a {@link StoredState}. */
public final class StoredTable {
  private final int index;
  private final Form form;
  private final String name;
  private final Column[] columns;
  private final Column[] links;

  /** The first node of each block of rows. */
  private final IntStack blocks = new IntStack();

  private int count;
  private int capacity;

  StoredTable(int index, Form form, String name, List<Column> columns) {
    this.index = index;
    this.form = form;
    this.name = name;
    this.columns = columns.toArray(new Column[0]);
    links = columns.stream().filter(Column::holdsNodes).toArray(Column[]::new);
  }

  /** Returns the table's place in its state. */
  public int index() {
    return index;
  }

  /** Returns what the rows are. */
  public Form form() {
    return form;
  }

  /** Returns the name, whose meaning depends on the form. */
  public String name() {
    return name;
  }

  /** Returns the columns. Callers must not change the array. */
  public Column[] columns() {
    return columns;
  }

  /** Returns the columns that hold nodes, on the same terms. */
  public Column[] links() {
    return links;
  }

  /** Returns the first column, which is the only one of most forms. */
  public Column first() {
    return columns[0];
  }

  /** Returns the column of a field, or null. */
  public @Nullable Column column(String field) {
    for (Column column : columns) {
      if (column.name().equals(field)) {
        return column;
      }
    }
    return null;
  }

  /** Returns the number of rows. */
  public int count() {
    return count;
  }

  /** Returns the node in a row. */
  public int node(int row) {
    return blocks.get(row >> StoredState.BLOCK_BITS) + (row & (StoredState.BLOCK - 1));
  }

  /** Writes the nodes of {@code rows} rows from {@code firstRow} on into an array. */
  public void copyNodes(int firstRow, int rows, int[] into, int at) {
    int first = rows == 0 ? 0 : node(firstRow);
    // Blocks are given out in rising order, so the ends show whether there is a gap.
    if (rows > 0 && node(firstRow + rows - 1) == first + rows - 1) {
      for (int i = 0; i < rows; i++) {
        into[at + i] = first + i;
      }
      return;
    }
    for (int i = 0; i < rows; i++) {
      into[at + i] = node(firstRow + i);
    }
  }

  /** Makes room in all columns for the rows so far, and for this many more. */
  public void reserve(int more) {
    if (count + more > capacity) {
      capacity = Math.max(count + more, capacity + capacity / 2);
      for (Column column : columns) {
        column.reserve(capacity);
      }
    }
  }

  void addBlock(int firstNode) {
    blocks.push(firstNode);
  }

  void setCount(int rows) {
    count = rows;
  }

  /** Shows {@code visitor} what a row leads to, nulls included. */
  public void forEachChild(int row, IntConsumer visitor) {
    for (Column column : links) {
      if (column.isList()) {
        for (int child : column.nodes(row)) {
          visitor.accept(child);
        }
      } else {
        visitor.accept(column.ints[row]);
      }
    }
  }
}
