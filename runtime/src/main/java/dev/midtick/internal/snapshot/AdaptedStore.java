package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.BlobTable;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.type.UnsavableException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Saves objects through their shape, each as one chunk. A shape may refuse, so every blob is made
 * before a snapshot is touched.
 */
final class AdaptedStore extends BlobStore {
  private @Nullable Blobs[] rows = {};

  /** The blobs of one object. A shape is only given back a blob that it made of the same object. */
  private static final class Blobs {
    final Object live;
    final Pool<Chunk> pool = new Pool<>(1, Chunk::new);

    /** Holds the newest blob. Snapshots may share it until the next is made. */
    @Nullable Chunk newest;

    Blobs(Object live) {
      this.live = live;
    }
  }

  AdaptedStore(BlobTable table) {
    super(table);
  }

  @Override
  void prepare(TypeRegistry types, Object root) {
    if (rows.length < table.count()) {
      rows = Arrays.copyOf(rows, Refs.grow(rows.length, table.count()));
    }
    for (int row = 0; row < rows.length; row++) {
      Object live = row < table.count() ? table.objects()[row] : null;
      Blobs blobs = rows[row];
      if (live == null) {
        rows[row] = null;
        continue;
      } else if (blobs == null || blobs.live != live) {
        blobs = new Blobs(live);
        rows[row] = blobs;
      }
      Chunk chunk = blobs.pool.writable(blobs.newest, 1);
      blobs.newest = chunk;
      try {
        chunk.data = shape.save(live, chunk.data);
      } catch (UnsavableException e) {
        throw new IllegalStateException(
            "Midtick cannot save " + Paths.to(types, root, live) + ": " + e.getMessage(), e);
      }
    }
  }

  private Chunk newest(int row) {
    return Objects.requireNonNull(Objects.requireNonNull(rows[row]).newest);
  }

  @Override
  int chunkCount(Object live) {
    return 1;
  }

  @Override
  boolean isCurrent(Chunk earlier, Object live, int row, int index) {
    return shape.canShare(earlier.data(), newest(row).data());
  }

  @Override
  Chunk save(@Nullable Chunk held, Object live, int row, int index) {
    return Pooled.exchange(held, newest(row));
  }

  @Override
  void restore(Chunk chunk, Object live, int index) {
    shape.restore(chunk.data(), live);
  }

  @Override
  boolean same(Chunk a, Chunk b) {
    return shape.same(a.data(), b.data());
  }

  @Override
  void clear() {
    super.clear();
    Arrays.fill(rows, null);
  }
}
