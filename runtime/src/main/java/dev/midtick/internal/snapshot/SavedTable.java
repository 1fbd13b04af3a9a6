package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.track.Table;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link SavedState} holds of one table, page by page. A page that is as it was in an
 * earlier snapshot is shared with that one.
 */
public abstract sealed class SavedTable implements Restorable
    permits SavedObjects, SavedContainers, SavedBlobs {
  private static final SavedRows[] NO_ROWS = {};

  private final TableStore store;
  private @Nullable SavedRows[] rows = NO_ROWS;
  private int pageCount;
  private long version = -1;

  SavedTable(TableStore store) {
    this.store = store;
  }

  /** Returns the number of pages. */
  public final int pageCount() {
    return pageCount;
  }

  /** Returns the objects of a page, and their links. */
  public final SavedRows rows(int page) {
    return Pages.get(rows, page);
  }

  /** Is shown the objects of a table. */
  public interface Visitor {
    /** Takes an object, its id, and its row in the whole table. */
    void visit(Object object, int id, int row);
  }

  /** Shows {@code visitor} each row that is not empty. */
  public final void forEach(Visitor visitor) {
    for (int page = 0; page < pageCount; page++) {
      SavedRows each = rows(page);
      for (int i = 0; i < each.count; i++) {
        Object object = each.objects[i];
        if (object != null) {
          visitor.visit(object, each.ids[i], page << Table.PAGE_BITS | i);
        }
      }
    }
  }

  /** Returns the type of the objects. */
  public abstract TypeInfo type();

  /** Saves the table as it is now. {@code like} is another snapshot of it, to share pages with. */
  final void save(@Nullable SavedTable like) {
    Table table = store.table;
    if (version != table.version()) {
      version = -1;
      resize((table.count() + Table.PAGE_ROWS - 1) >> Table.PAGE_BITS);
      for (int page = 0; page < pageCount; page++) {
        saveRows(table, page, like == null ? null : like.rowsOrNull(page));
      }
      version = table.version();
    }
    saveValues(like);
  }

  private void saveRows(Table table, int page, @Nullable SavedRows like) {
    SavedRows own = rows[page];
    if (like != null && like.version == table.pageVersion(page)) {
      Pages.share(rows, page, like);
    } else if (own == null || own.version != table.pageVersion(page)) {
      int count = Math.min(Table.PAGE_ROWS, table.count() - (page << Table.PAGE_BITS));
      Pages.writable(rows, page, store.rowPool, count).copy(table, page, count);
    }
  }

  /** Makes room for this many pages, and lets go of the rest. */
  void resize(int pages) {
    pageCount = pages;
    rows = Pages.resize(rows, pages);
  }

  final @Nullable SavedRows rowsOrNull(int page) {
    return Pages.orNull(rows, page);
  }

  /** Saves what the rows' objects hold. */
  abstract void saveValues(@Nullable SavedTable like);

  /**
   * Returns whether an earlier snapshot of the same table has the same objects with the same
   * values. An object that left and came back in between is in another row, and is found there only
   * if this is the latest snapshot.
   */
  final boolean sameAs(@Nullable SavedTable earlier) {
    int unmatched = 0;
    for (int page = 0;
        page < Math.max(pageCount, earlier == null ? 0 : earlier.pageCount);
        page++) {
      SavedRows mine = rowsOrNull(page);
      SavedRows theirs = earlier == null ? null : earlier.rowsOrNull(page);
      if (earlier != null
          && mine != null
          && theirs != null
          && mine.version == theirs.version
          && surelySameValues(earlier, page)) {
        continue;
      }
      for (int i = 0; mine != null && i < mine.count; i++) {
        unmatched += mine.ids[i] == 0 ? 0 : 1;
      }
      for (int i = 0; earlier != null && theirs != null && i < theirs.count; i++) {
        Object object = theirs.objects[i];
        if (object != null) {
          int earlierRow = page << Table.PAGE_BITS | i;
          int row = holds(earlierRow, object) ? earlierRow : store.table.rowOf(object);
          if (!holds(row, object) || !sameRow(row, earlier, earlierRow)) {
            return false;
          }
          unmatched--;
        }
      }
    }
    return unmatched == 0;
  }

  /**
   * Returns an object of an earlier snapshot that has other values in this, the latest, or null.
   */
  final @Nullable Object firstChangedSince(SavedTable earlier) {
    for (int page = 0; page < earlier.pageCount; page++) {
      SavedRows theirs = earlier.rows(page);
      for (int i = 0; i < theirs.count; i++) {
        Object object = theirs.objects[i];
        int row = object == null ? -1 : store.table.rowOf(object);
        if (object != null
            && holds(row, object)
            && !sameRow(row, earlier, page << Table.PAGE_BITS | i)) {
          return object;
        }
      }
    }
    return null;
  }

  private boolean holds(int row, Object object) {
    SavedRows page = row < 0 ? null : rowsOrNull(pageOf(row));
    return page != null && page.objectOrNull(inPage(row)) == object;
  }

  /** Compares a page whose rows are the same in both. It may miss that the values are the same. */
  abstract boolean surelySameValues(SavedTable other, int page);

  /** Compares two rows that hold the same object. */
  abstract boolean sameRow(int row, SavedTable other, int otherRow);

  // These read one row of the whole table, as StateView describes.

  abstract int size(int row);

  abstract Kind kind(int row, int slot);

  long bits(int row, int slot) {
    throw new IllegalArgumentException("Slot " + slot + " holds no primitive");
  }

  abstract @Nullable Object value(int row, int slot);

  int edge(int row, int slot) {
    return 0;
  }

  final @Nullable Object object(int row) {
    return rows(pageOf(row)).objects[inPage(row)];
  }

  static int pageOf(int row) {
    return row >> Table.PAGE_BITS;
  }

  static int inPage(int row) {
    return row & (Table.PAGE_ROWS - 1);
  }
}
