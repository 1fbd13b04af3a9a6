package dev.midtick.internal.blend;

import dev.midtick.internal.Blend;
import dev.midtick.internal.Buffers;
import dev.midtick.internal.Curve;
import dev.midtick.internal.PoseColumn;
import java.util.Arrays;

/** One blended field, as a whole, within the rows of poses. */
final class BlendedField {
  final Blend blend;
  final PoseColumn[] columns;

  final PoseColumn[] replaceables;

  /** The place of its first column among those of all the class's fields. */
  final int first;

  private final int[] holders;

  BlendedField(Blend blend, int first) {
    this.blend = blend;
    this.first = first;
    columns = blend.columns().toArray(new PoseColumn[0]);
    replaceables =
        Arrays.stream(columns)
            .filter(column -> column.role() == PoseColumn.Role.REPLACEABLE)
            .toArray(PoseColumn[]::new);
    holders =
        Arrays.stream(columns).filter(PoseColumn::isHolder).mapToInt(PoseColumn::column).toArray();
  }

  /** Returns whether both poses have numbers for the field, as they do unless a holder was null. */
  boolean isPresent(Buffers a, Buffers b, int row) {
    for (int index : holders) {
      if (a.ref(row, index) == null || b.ref(row, index) == null) {
        return false;
      }
    }
    return true;
  }

  boolean differs(Buffers a, Buffers b, int row) {
    for (PoseColumn column : columns) {
      if (PoseColumns.differs(column, a, b, row)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the change from one pose to the other makes the object a teleport. */
  boolean jumps(Buffers from, Buffers to, int row) {
    if (!isPresent(from, to, row)) {
      return false;
    }
    double squared = 0;
    for (PoseColumn column : columns) {
      if (!column.curve().equals(Curve.PROMISES)) {
        squared += PoseColumns.squaredStep(column, from, to, row);
      }
    }
    return squared > blend.snapAbove() * blend.snapAbove();
  }

  boolean isHeldBy(Buffers pose, int row, Object vector) {
    return holders.length > 0 && pose.ref(row, holders[0]) == vector;
  }
}
