package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Contents;
import dev.midtick.internal.track.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which objects were in one page of a table, and what they linked to. The snapshots that were taken
 * while the page stayed the same share one instance.
 */
public final class SavedRows extends Pooled {
  private static final Object[] NO_LINKS = {};
  private static final int[] NO_EDGES = {};
  private static final Contents[] NO_CONTENTS = {};

  final @Nullable Object[] objects;
  final int[] ids;
  final @Nullable Object[] links;
  final int[] edges;
  final @Nullable Contents[] contents;
  int count;
  long version;
  boolean hasEmptyRows;

  SavedRows(Pool<?> home, int capacity, Table table) {
    super(home, capacity);
    objects = new Object[capacity];
    ids = new int[capacity];
    if (table instanceof ClassTable classes) {
      links = new Object[capacity * classes.shape().keptLinks()];
      edges = new int[capacity * classes.edgeWidth()];
    } else {
      links = NO_LINKS;
      edges = NO_EDGES;
    }
    contents = table instanceof ContainerTable ? new Contents[capacity] : NO_CONTENTS;
  }

  /** Returns the number of rows, empty ones included. */
  public int count() {
    return count;
  }

  /** Returns whether any row is empty. */
  public boolean hasEmptyRows() {
    return hasEmptyRows;
  }

  /** Returns the objects by row, on the terms of {@link #ids}. */
  public @Nullable Object[] objects() {
    return objects;
  }

  /** Returns the ids by row, with 0 for an empty one. Callers must not change the array. */
  public int[] ids() {
    return ids;
  }

  /** Returns the kept links of a class's rows, on the terms of {@link #ids}. */
  public @Nullable Object[] links() {
    return links;
  }

  /** Returns the edges of a class's rows, on the terms of {@link #ids}. */
  public int[] edges() {
    return edges;
  }

  /** Returns what the container in a row held. */
  public Contents contents(int row) {
    return Objects.requireNonNull(contents[row]);
  }

  /** Takes over {@code rows} rows of a page of the table that it was made for. */
  void copy(Table table, int page, int rows) {
    if (rows < count) {
      forget();
    }
    int first = page << Table.PAGE_BITS;
    count = rows;
    version = table.pageVersion(page);
    Refs.update(table.objects(), first, objects, 0, rows);
    System.arraycopy(table.ids(), first, ids, 0, rows);
    hasEmptyRows = false;
    for (int row = 0; table.emptyRows() > 0 && row < rows && !hasEmptyRows; row++) {
      hasEmptyRows = ids[row] == 0;
    }
    if (table instanceof ClassTable classes) {
      int width = classes.shape().keptLinks();
      Refs.update(classes.links(), first * width, links, 0, rows * width);
      width = classes.edgeWidth();
      System.arraycopy(classes.edges(), first * width, edges, 0, rows * width);
    } else if (table instanceof ContainerTable containers) {
      for (int row = 0; row < rows; row++) {
        Contents now = containers.contents(first + row);
        if (contents[row] != now) {
          contents[row] = Pooled.exchange(contents[row], now);
        }
      }
    }
  }

  @Nullable Object objectOrNull(int row) {
    return row < count ? objects[row] : null;
  }

  @Override
  protected void forget() {
    Refs.clear(objects, 0, count);
    Refs.clear(links, 0, links.length);
    Pages.release(contents, 0);
    count = 0;
  }
}
