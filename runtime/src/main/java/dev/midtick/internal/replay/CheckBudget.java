package dev.midtick.internal.replay;

import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.snapshot.SavedBlobs;
import dev.midtick.internal.snapshot.SavedContainers;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedTable;
import dev.midtick.internal.type.BlobShape;

/**
 * Decides which ticks get a checksum: every one while the state is small, and fewer as it grows, so
 * that their cost per second of play is bounded. It counts values and never looks at a clock, so
 * the same game is checked at the same ticks on every machine.
 */
final class CheckBudget {
  private static final double VALUES_PER_SECOND = 1_500_000;

  /** What a checksum spends on an object, apart from its values. */
  private static final int VALUES_PER_OBJECT = 10;

  private double secondsOwed;

  /** Returns whether the tick of {@code dt} that led to {@code state} gets a checksum. */
  boolean allows(SavedState state, float dt) {
    secondsOwed -= dt;
    if (secondsOwed > 0) {
      return false;
    }
    long values = 0;
    for (SavedTable sheet : state.sheets()) {
      for (int row = 0; row < sheet.roster().count(); row++) {
        values += sheet.roster().objects()[row] == null ? 0 : VALUES_PER_OBJECT + size(sheet, row);
      }
    }
    secondsOwed = values / VALUES_PER_SECOND;
    return true;
  }

  private static long size(SavedTable sheet, int row) {
    if (sheet instanceof SavedObjects objects) {
      return objects.shape().fields().size();
    } else if (sheet instanceof SavedBlobs blobs) {
      BlobShape shape = blobs.shape();
      return shape.isIndexed() ? PrimitiveArrays.length(shape.view(blobs.blob(row))) : 1;
    }
    return ((SavedContainers) sheet).size(row);
  }
}
