package dev.midtick.internal.track;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The objects of one shape in a {@link Graph}. The row of one that is gone is null. As a rule it is
 * reused, and an object keeps its row for as long as it is reachable; but see {@link #keepsOrder}.
 */
public abstract sealed class Table permits ClassTable, ContainerTable, BlobTable {
  /** A page is {@code 1 << PAGE_BITS} rows in a row. Snapshots share and copy whole pages. */
  public static final int PAGE_BITS = 10;

  /** The number of rows in a page. */
  public static final int PAGE_ROWS = 1 << PAGE_BITS;

  /** A table that keeps its order has at most one empty row in this many. */
  private static final int SPARSEST = 16;

  final Graph graph;
  @Nullable Object[] objects = {};
  int[] ids = {};
  int count;

  private final IntStack freeRows = new IntStack();
  private int emptyRows;
  private long version;
  private long membership;
  private long[] pageVersions = {};

  Table(Graph graph) {
    this.graph = graph;
  }

  /** Returns the shape of the objects. */
  public abstract Shape shape();

  /** Returns the objects by row. Callers must not change the array. */
  public final @Nullable Object[] objects() {
    return objects;
  }

  /** Returns the number of rows, empty ones included. */
  public final int count() {
    return count;
  }

  /** Returns the id of the object in a row, or 0 if the row is empty. */
  public final int id(int row) {
    return ids[row];
  }

  /** Returns whether {@code object} is in any table of the graph. */
  public final boolean isInGraph(Object object) {
    return graph.idOf(object) != 0;
  }

  /** Returns the row of {@code object}, or -1 if it is not in this table. */
  public final int rowOf(Object object) {
    int id = graph.idOf(object);
    return id != 0 && graph.table(id) == this ? graph.row(id) : -1;
  }

  /** Returns a number that changes when the objects or their links do. */
  public final long version() {
    return version;
  }

  /** Returns the ids by row. Callers must not change the array. */
  public final int[] ids() {
    return ids;
  }

  /** Returns the {@link #version} at which a page last changed. No two pages have the same. */
  public final long pageVersion(int page) {
    return pageVersions[page];
  }

  /** Returns a number that changes when an object comes or goes. */
  public final long membership() {
    return membership;
  }

  /** Returns how many links the object in a row has. */
  public abstract int degree(int row);

  /** Returns what a link points at. */
  public abstract @Nullable Object link(int row, int slot);

  /** Returns the id of what a link points at, or 0 if that is not in the graph. */
  public abstract int edge(int row, int slot);

  /** Reads the links of a new row. */
  abstract void readLinks(int row);

  /** Forgets the links of a row. */
  abstract void release(int row);

  /** Makes room for the links of {@link #count} rows. */
  abstract void reserve();

  /** Shows {@code visitor} the edges of a row. */
  abstract void showEdges(int row, EdgeVisitor visitor);

  /**
   * Returns whether new objects always go last, and {@link #closeGaps} moves rows up. Objects then
   * stay in the order of their creation, which is about their order in memory and so much quicker
   * to read.
   */
  boolean keepsOrder() {
    return false;
  }

  /** Moves the links of {@code rows} rows up. Only a table that {@link #keepsOrder} needs it. */
  void moveRows(int from, int to, int rows) {
    throw new UnsupportedOperationException();
  }

  final void touch(int row) {
    version = graph.nextVersion();
    pageVersions[row >> PAGE_BITS] = version;
  }

  final int add(Object object, int id) {
    emptyRows -= freeRows.isEmpty() ? 0 : 1;
    int row = freeRows.isEmpty() ? count++ : freeRows.pop();
    // The collector makes it slow to store even the same array again.
    if (count > ids.length) {
      objects = Refs.reserve(objects, count);
      ids = Refs.reserve(ids, count);
    }
    if (row >> PAGE_BITS == pageVersions.length) {
      pageVersions = Arrays.copyOf(pageVersions, 2 * pageVersions.length + 1);
    }
    reserve();
    objects[row] = object;
    ids[row] = id;
    touch(row);
    membership = version;
    return row;
  }

  final void remove(int row) {
    release(row);
    objects[row] = null;
    ids[row] = 0;
    emptyRows++;
    if (!keepsOrder()) {
      freeRows.push(row);
    }
    touch(row);
    membership = version;
  }

  /** Drops the empty rows at the end, and the others too once they are many. */
  final void closeGaps() {
    if (!keepsOrder()) {
      return;
    }
    // What a predicted tick spawned leaves this way, and so moves no other row.
    int before = count;
    for (; count > 0 && ids[count - 1] == 0; count--) {
      emptyRows--;
    }
    if (emptyRows > count / SPARSEST) {
      compact();
    }
    if (count > 0 && count < before) {
      touch(count - 1);
      membership = version;
    }
  }

  private void compact() {
    int to = 0;
    for (int from = 0, end; from < count; from = end + 1) {
      end = from;
      while (end < count && ids[end] != 0) {
        end++;
      }
      if (from != to) {
        moveUp(from, to, end - from);
      }
      to += end - from;
    }
    for (int row = to; row < count; row++) {
      release(row);
      objects[row] = null;
      ids[row] = 0;
    }
    count = to;
    emptyRows = 0;
  }

  private void moveUp(int from, int to, int rows) {
    System.arraycopy(objects, from, objects, to, rows);
    System.arraycopy(ids, from, ids, to, rows);
    moveRows(from, to, rows);
    for (int row = to; row < to + rows; row++) {
      graph.moved(ids[row], row);
      touch(row);
    }
  }

  /** Removes all rows, but keeps the room for them. */
  final void clear() {
    for (int row = 0; row < count; row++) {
      if (objects[row] != null) {
        remove(row);
      }
    }
    freeRows.clear();
    emptyRows = 0;
    count = 0;
    version = graph.nextVersion();
    membership = version;
  }

  /** Returns how many of the rows are empty. */
  public final int emptyRows() {
    return emptyRows;
  }
}
