package dev.midtick.internal.track;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The objects of one shape in a {@link Graph}. An object keeps its row for as long as it is
 * reachable; the row of one that is gone is null until it is reused.
 */
public abstract sealed class Table permits ClassTable, ContainerTable, BlobTable {
  /** A page is {@code 1 << PAGE_BITS} rows in a row. Snapshots share and copy whole pages. */
  public static final int PAGE_BITS = 8;

  /** The number of rows in a page. */
  public static final int PAGE_ROWS = 1 << PAGE_BITS;

  final Graph graph;
  @Nullable Object[] objects = {};
  int[] ids = {};
  int count;

  private final IntStack freeRows = new IntStack();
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
  abstract void adopt(int row);

  /** Forgets the links of a row. */
  abstract void release(int row);

  /** Makes room for the links of {@link #count} rows. */
  abstract void reserve();

  /** Shows {@code visitor} the edges of a row. */
  abstract void showEdges(int row, EdgeVisitor visitor);

  final void touch(int row) {
    version = graph.nextVersion();
    pageVersions[row >> PAGE_BITS] = version;
  }

  final int add(Object object, int id) {
    int row = freeRows.isEmpty() ? count++ : freeRows.pop();
    objects = Refs.reserve(objects, count);
    ids = Refs.reserve(ids, count);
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
    freeRows.push(row);
    touch(row);
    membership = version;
  }

  /** Removes all rows, but keeps the room for them. */
  final void clear() {
    for (int row = 0; row < count; row++) {
      if (objects[row] != null) {
        remove(row);
      }
    }
    freeRows.clear();
    count = 0;
    version = graph.nextVersion();
    membership = version;
  }

  final int emptyRows() {
    return freeRows.size();
  }
}
