package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Layout;
import dev.midtick.internal.array.ArrayRanges;

/** Tells when poses are of the same objects, so that a caller can leave out a pass over them. */
public final class PoseComparer {
  /** Two ways to add up the same motion end a few units in the last place apart. */
  private static final float FLOAT_ROUNDING = 4 * Math.ulp(1f);

  private static final double DOUBLE_ROUNDING = 4 * Math.ulp(1.0);

  /** Near zero, what is rounded is the step, and {@code dt} is a float. */
  private static final float STEP_ROUNDING = FLOAT_ROUNDING;

  private final BlendedObjects blended;

  /** Creates a comparer for the poses of {@code blended}. */
  public PoseComparer(BlendedObjects blended) {
    this.blended = blended;
  }

  /** Returns a number that changes when the tracked objects do. */
  public long membership() {
    long sum = 0;
    for (int t = 0; t < blended.tables().size(); t++) {
      sum += blended.tables().get(t).table.membership();
    }
    return sum;
  }

  /** Returns whether two poses are known to be of the same objects, holding the same vectors. */
  public boolean sameObjects(Pose a, Pose b) {
    for (int t = 0; t < blended.tables().size(); t++) {
      PoseRows rows = a.rows(t);
      if (!rows.sameMembership(b.rows(t))
          || !rows.buffers().sameRefs(b.rows(t).buffers(), rows.count())) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether two poses of the same objects differ by no more than rounding. */
  public boolean sameButForRounding(Pose a, Pose b) {
    for (int t = 0; t < blended.tables().size(); t++) {
      if (!sameButForRounding(a.rows(t).buffers(), b.rows(t).buffers(), a.rows(t).count())) {
        return false;
      }
    }
    return true;
  }

  private static boolean sameButForRounding(Buffers a, Buffers b, int rows) {
    Layout layout = a.layout();
    for (int i = 0, end = rows * layout.floats(); i < end; i++) {
      float slack = FLOAT_ROUNDING * Math.abs(a.floats[i]) + STEP_ROUNDING;
      if (!(Math.abs(a.floats[i] - b.floats[i]) < slack)) {
        return false;
      }
    }
    for (int i = 0, end = rows * layout.doubles(); i < end; i++) {
      double slack = DOUBLE_ROUNDING * Math.abs(a.doubles[i]) + STEP_ROUNDING;
      if (!(Math.abs(a.doubles[i] - b.doubles[i]) < slack)) {
        return false;
      }
    }
    int ints = rows * layout.ints();
    int longs = rows * layout.longs();
    return ArrayRanges.equal(a.ints, 0, b.ints, ints)
        && ArrayRanges.equal(a.longs, 0, b.longs, longs);
  }

  /** Returns whether two poses of the same objects agree on every generation. */
  public boolean sameGenerations(Pose a, Pose b) {
    for (int t = 0; t < blended.tables().size(); t++) {
      PoseRows first = a.rows(t);
      PoseRows second = b.rows(t);
      for (BlendedField field : blended.tables().get(t).fields) {
        for (int row = 0; field.blend.isGeneration() && row < first.count(); row++) {
          if (first.shares(second, row) && field.differs(first.buffers(), second.buffers(), row)) {
            return false;
          }
        }
      }
    }
    return true;
  }
}
