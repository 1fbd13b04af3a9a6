package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedRows;
import dev.midtick.internal.track.Table;

/**
 * The rows of one page of a snapshot that are not empty.
 *
 * @param rows has them in its first {@code count} places
 * @param first the row that the first of them has in the stored table
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
record UsedRows(int page, int[] rows, int count, int first) {
  private static final int[] ALL = new int[Table.PAGE_ROWS];

  static {
    ArrayFill.setAll(ALL, row -> row);
  }

  static UsedRows of(SavedObjects saved, int page, int first) {
    SavedRows rows = saved.rows(page);
    if (!rows.hasEmptyRows()) {
      return new UsedRows(page, ALL, rows.count(), first);
    }
    int[] used = new int[rows.count()];
    int count = 0;
    for (int row = 0; row < used.length; row++) {
      used[count] = row;
      count += rows.ids()[row] != 0 ? 1 : 0;
    }
    return new UsedRows(page, used, count, first);
  }
}
