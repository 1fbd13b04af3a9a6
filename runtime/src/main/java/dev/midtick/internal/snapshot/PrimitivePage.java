package dev.midtick.internal.snapshot;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Layout;
import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.PrimitiveArrays;

/** The primitive fields of one page of objects. Empty rows and parts that are null have zeros. */
final class PrimitivePage extends SavedNumbers {
  final Buffers buffers;
  private int rows;

  /** The version of the rows whose gaps are known to hold zeros. */
  private long zeroedFor = -1;

  PrimitivePage(Pool<?> home, int capacity, Layout layout) {
    super(home, capacity);
    buffers = Buffers.ofPrimitives(layout, capacity);
  }

  /** Gets ready for the objects of {@code saved}. Saving writes nothing into the gaps. */
  void start(SavedRows saved, boolean hasGaps) {
    if (hasGaps && zeroedFor != saved.version) {
      buffers.clearPrimitives(0, saved.count);
    }
    zeroedFor = saved.version;
    rows = saved.count;
    written();
  }

  /** Returns whether {@code later} holds the very same bits. */
  boolean matches(PrimitivePage later) {
    if (rows != later.rows || !buffers.samePrimitives(later.buffers, rows)) {
      return false;
    }
    return !hasNaN()
        || (PrimitiveArrays.sameBits(
                later.buffers.floats, 0, buffers.floats, rows * buffers.layout().floats())
            && PrimitiveArrays.sameBits(
                later.buffers.doubles, 0, buffers.doubles, rows * buffers.layout().doubles()));
  }

  @Override
  boolean searchForNaN() {
    return PrimitiveArrays.hasNaN(buffers.floats, rows * buffers.layout().floats())
        || PrimitiveArrays.hasNaN(buffers.doubles, rows * buffers.layout().doubles());
  }
}
