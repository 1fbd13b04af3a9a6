package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.track.BlobTable;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.TypeRegistry;

/** The memory that all snapshots of one table draw on. */
abstract class TableStore {
  final Table table;
  final Pool<SavedRows> rowPool;

  TableStore(Table table) {
    this.table = table;
    rowPool = new Pool<>(Table.PAGE_ROWS, (home, rows) -> new SavedRows(home, rows, table));
  }

  static TableStore of(Table table) {
    if (table instanceof ClassTable classes) {
      return new SavedObjects.Store(classes);
    } else if (table instanceof ContainerTable containers) {
      return new SavedContainers.Store(containers);
    }
    BlobTable blobs = (BlobTable) table;
    return blobs.holdsArrays() ? new ArrayStore(blobs) : new AdaptedStore(blobs);
  }

  /** Returns a saved table with no rows. */
  abstract SavedTable newSavedTable();

  /** Does the part of a capture that can fail, before any snapshot is touched. */
  void prepare(TypeRegistry types, Object root) {}

  /** Leaves the memory that no snapshot holds to the garbage collector. */
  void clear() {
    rowPool.clear();
  }
}
