package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import org.jspecify.annotations.Nullable;

/** The chunks of one page of objects, row after row. */
final class ChunkPage extends Pooled {
  /** Where each row's chunks start, and then where the last one's end. */
  final int[] starts;

  @Nullable Chunk[] chunks = {};

  /** The version of the rows that {@link #starts} is true for. */
  long version = -1;

  ChunkPage(Pool<?> home, int capacity) {
    super(home, capacity);
    starts = new int[capacity + 1];
  }

  int chunkCount(int row) {
    return starts[row + 1] - starts[row];
  }

  Chunk chunk(int row, int index) {
    return Pages.get(chunks, starts[row] + index);
  }

  @Override
  protected void forget() {
    Pages.release(chunks, 0);
    version = -1;
  }
}
