package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.UnsavableException;
import org.jspecify.annotations.Nullable;

/** The saved contents of all objects of one {@link BlobShape}. */
public final class SavedBlobs extends SavedTable {
  private static final ChunkPage[] NO_PAGES = {};

  private final BlobStore store;
  private @Nullable ChunkPage[] pages = NO_PAGES;

  SavedBlobs(BlobStore store) {
    super(store);
    this.store = store;
  }

  /** Returns the shape of the objects. */
  public BlobShape shape() {
    return store.shape;
  }

  @Override
  public TypeInfo type() {
    return store.type;
  }

  /**
   * Returns whether the objects are arrays. Else each has one chunk, the blob that its shape made.
   */
  public boolean holdsArrays() {
    return store instanceof ArrayStore;
  }

  /** Returns how many chunks a row of the whole table has. */
  public int chunkCount(int row) {
    return page(row).chunkCount(inPage(row));
  }

  /** Returns a chunk's blob, or its stretch of an array. Callers must not change it. */
  public Object data(int row, int index) {
    return chunk(row, index).data();
  }

  /** Returns how many elements a chunk of an array has: a multiple of 256, but for the last. */
  public int length(int row, int index) {
    return chunk(row, index).length;
  }

  private ChunkPage page(int row) {
    return Pages.get(pages, pageOf(row));
  }

  private Chunk chunk(int row, int index) {
    return page(row).chunk(inPage(row), index);
  }

  @Override
  void resize(int count) {
    super.resize(count);
    pages = Pages.resize(pages, count);
  }

  @Override
  void saveValues(@Nullable SavedTable other) {
    SavedBlobs like = (SavedBlobs) other;
    for (int page = 0; page < pageCount(); page++) {
      SavedRows earlierRows = like == null ? null : like.rowsOrNull(page);
      if (like == null || earlierRows == null) {
        savePage(page, null, null, 0);
        continue;
      }
      ChunkPage earlier = Pages.get(like.pages, page);
      int current = earlierRows.version == rows(page).version ? countCurrent(page, earlier) : 0;
      if (current > 0 && current == earlier.starts[earlierRows.count]) {
        Pages.share(pages, page, earlier);
      } else {
        savePage(page, earlierRows, earlier, current);
      }
    }
  }

  /**
   * Returns how many of the chunks of the same rows are still true, up to the first that is not.
   */
  private int countCurrent(int page, ChunkPage earlier) {
    SavedRows rows = rows(page);
    for (int i = 0; i < rows.count; i++) {
      Object live = rows.objects[i];
      for (int index = 0; live != null && index < earlier.chunkCount(i); index++) {
        if (!store.isCurrent(earlier.chunk(i, index), live, page << Table.PAGE_BITS | i, index)) {
          return earlier.starts[i] + index;
        }
      }
    }
    return earlier.starts[rows.count];
  }

  private void savePage(
      int page, @Nullable SavedRows earlierRows, @Nullable ChunkPage earlier, int current) {
    SavedRows rows = rows(page);
    ChunkPage own = Pages.writable(pages, page, store.pagePool, rows.count);
    if (own.version != rows.version) {
      layOut(rows, own);
    }
    for (int i = 0; i < rows.count; i++) {
      Object live = rows.objects[i];
      int row = page << Table.PAGE_BITS | i;
      boolean seenBefore = earlierRows != null && earlierRows.objectOrNull(i) == live;
      for (int at = own.starts[i], index = 0;
          live != null && at < own.starts[i + 1];
          at++, index++) {
        Chunk old = earlier != null && seenBefore ? earlier.chunk(i, index) : null;
        if (old != null && (at < current || store.isCurrent(old, live, row, index))) {
          Pages.share(own.chunks, at, old);
        } else {
          Chunk saved = store.save(own.chunks[at], live, row, index);
          if (own.chunks[at] != saved) {
            own.chunks[at] = saved;
          }
        }
      }
    }
  }

  private void layOut(SavedRows rows, ChunkPage page) {
    for (int i = 0; i < rows.count; i++) {
      Object live = rows.objects[i];
      page.starts[i + 1] = page.starts[i] + (live == null ? 0 : store.chunkCount(live));
    }
    page.chunks = Pages.resize(page.chunks, page.starts[rows.count]);
    page.version = rows.version;
  }

  @Override
  public void restore(ContainerRestorer containers) {
    for (int page = 0; page < pageCount(); page++) {
      SavedRows rows = rows(page);
      ChunkPage chunks = Pages.get(pages, page);
      for (int i = 0; i < rows.count; i++) {
        Object live = rows.objects[i];
        for (int index = 0; live != null && index < chunks.chunkCount(i); index++) {
          try {
            store.restore(chunks.chunk(i, index), live, index);
          } catch (UnsavableException e) {
            containers.fail(live, e);
          }
        }
      }
    }
  }

  @Override
  boolean surelySameValues(SavedTable other, int page) {
    return pages[page] == ((SavedBlobs) other).pages[page];
  }

  @Override
  boolean sameRow(int row, SavedTable other, int otherRow) {
    for (int index = 0; index < chunkCount(row); index++) {
      Chunk theirs = ((SavedBlobs) other).chunk(otherRow, index);
      if (chunk(row, index) != theirs && !store.same(chunk(row, index), theirs)) {
        return false;
      }
    }
    return true;
  }

  private Object view(int row) {
    return holdsArrays() ? data(row, 0) : store.shape.view(data(row, 0));
  }

  @Override
  int size(int row) {
    if (holdsArrays()) {
      int last = chunkCount(row) - 1;
      return (last << ArrayStore.CHUNK_BITS) + length(row, last);
    }
    return store.shape.isIndexed() ? PrimitiveArrays.length(view(row)) : 1;
  }

  @Override
  Kind kind(int row, int slot) {
    return store.shape.isIndexed() ? Kind.ofElements(view(row)) : Kind.VALUE;
  }

  @Override
  long bits(int row, int slot) {
    return holdsArrays()
        ? PrimitiveArrays.bits(
            data(row, slot >> ArrayStore.CHUNK_BITS), slot & (ArrayStore.CHUNK_LENGTH - 1))
        : PrimitiveArrays.bits(view(row), slot);
  }

  @Override
  Object value(int row, int slot) {
    return view(row);
  }
}
