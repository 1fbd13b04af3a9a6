package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.track.BlobTable;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.BlobShape;
import org.jspecify.annotations.Nullable;

/** How the objects of a table with no links become {@link Chunk}s, and back. */
abstract class BlobStore extends TableStore {
  final BlobShape shape;
  final Pool<ChunkPage> pagePool = new Pool<>(Table.PAGE_ROWS, ChunkPage::new);
  final TypeInfo type;

  BlobStore(BlobTable table) {
    super(table);
    shape = table.shape();
    type = TypeInfo.of(shape);
  }

  /** Returns into how many chunks an object goes. That never changes. */
  abstract int chunkCount(Object live);

  /** Returns whether an earlier chunk of the object in a row of the table is still true. */
  abstract boolean isCurrent(Chunk earlier, Object live, int row, int index);

  /** Returns a chunk of that object, which the caller then holds in place of {@code held}. */
  abstract Chunk save(@Nullable Chunk held, Object live, int row, int index);

  abstract void restore(Chunk chunk, Object live, int index);

  /** Compares two chunks from the same place of one object. */
  abstract boolean same(Chunk a, Chunk b);

  @Override
  final SavedTable newSavedTable() {
    return new SavedBlobs(this);
  }

  @Override
  void clear() {
    super.clear();
    pagePool.clear();
  }
}
