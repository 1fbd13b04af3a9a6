package dev.midtick.internal.compare;

import static dev.midtick.internal.compare.GraphHash.scramble;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.snapshot.SavedBlobs;
import dev.midtick.internal.snapshot.SavedRows;
import dev.midtick.internal.track.Table;

/** Adds arrays of primitives, and objects saved through their methods, to a {@link GraphHash}. */
final class BlobHasher {
  /**
   * An array is hashed in blocks: the sum of each element times the key of its place in the block.
   */
  private static final int BLOCK = 256;

  private static final long[] KEYS = new long[BLOCK];

  /** What an object costs apart from an array's elements, counted in fields of an object. */
  private static final int WORK_PER_OBJECT = 20;

  static {
    ArrayFill.setAll(KEYS, i -> scramble((i + 1) * 0x9E3779B97F4A7C15L) | 1);
  }

  private BlobHasher() {}

  /** Adds one page, and returns how many values that took. */
  static long add(SavedBlobs table, int page, GraphHash graph) {
    SavedRows rows = table.rows(page);
    long seed = scramble(table.type().name().hashCode());
    long work = 0;
    for (int i = 0; i < rows.count(); i++) {
      int row = page << Table.PAGE_BITS | i;
      long hash = seed;
      for (int index = 0; index < table.chunkCount(row); index++) {
        Object data = table.data(row, index);
        int length = table.length(row, index);
        hash = table.holdsArrays() ? ofArray(hash, data, length) : hash + table.shape().hash(data);
        work += WORK_PER_OBJECT + length / 2 + table.shape().bytesLastHashed();
      }
      graph.node(rows.ids()[i], hash);
    }
    return work;
  }

  private static long ofArray(long seed, Object array, int length) {
    long hash = seed;
    for (int from = 0; from < length; from += BLOCK) {
      int count = Math.min(BLOCK, length - from);
      hash = scramble(scramble(hash + count) + PrimitiveSums.ofRange(array, from, count, KEYS));
    }
    return hash;
  }
}
