package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.track.BlobTable;
import org.jspecify.annotations.Nullable;

/** Saves arrays of primitives in stretches, so that a change to one element costs one stretch. */
final class ArrayStore extends BlobStore {
  static final int CHUNK_BITS = 12;
  static final int CHUNK_LENGTH = 1 << CHUNK_BITS;

  private final Pool<Chunk> pool = new Pool<>(CHUNK_LENGTH, Chunk::new);

  ArrayStore(BlobTable table) {
    super(table);
  }

  /** An empty array has one chunk too, which knows its type. */
  @Override
  int chunkCount(Object live) {
    return (Math.max(0, PrimitiveArrays.length(live) - 1) >> CHUNK_BITS) + 1;
  }

  @Override
  boolean isCurrent(Chunk earlier, Object live, int row, int index) {
    int from = index << CHUNK_BITS;
    return PrimitiveArrays.same(live, from, earlier.data(), earlier.length)
        && (!earlier.hasNaN()
            || PrimitiveArrays.sameBits(live, from, earlier.data(), earlier.length));
  }

  @Override
  Chunk save(@Nullable Chunk held, Object live, int row, int index) {
    int from = index << CHUNK_BITS;
    int length = Math.min(CHUNK_LENGTH, PrimitiveArrays.length(live) - from);
    Chunk chunk = pool.writable(held, length);
    if (chunk.data == null) {
      chunk.data = PrimitiveArrays.ofClass(live.getClass(), chunk.capacity());
    }
    PrimitiveArrays.copy(live, from, chunk.data, 0, length);
    chunk.length = length;
    chunk.written();
    return chunk;
  }

  @Override
  void restore(Chunk chunk, Object live, int index) {
    PrimitiveArrays.copy(chunk.data(), 0, live, index << CHUNK_BITS, chunk.length);
  }

  @Override
  boolean same(Chunk a, Chunk b) {
    return PrimitiveArrays.same(a.data(), 0, b.data(), a.length);
  }

  @Override
  void clear() {
    super.clear();
    pool.clear();
  }
}
