package dev.midtick.internal.blend;

import dev.midtick.internal.Blend;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ClassTable;
import java.util.Arrays;
import java.util.List;

/** The tracked objects of one class that has blended fields. */
final class BlendTable {
  final ClassTable table;
  final BlendedField[] fields;

  /** Whether some refs are private copies of arrays, which poses must not share. */
  final boolean hasArrays;

  /** Whether a user's function blends numbers. It must not see those left behind a null holder. */
  private final boolean hasUserCurves;

  private boolean[] paired = {};

  BlendTable(ClassTable table) {
    this.table = table;
    List<Blend> blends = table.shape().blends();
    fields = blends.stream().map(BlendedField::new).toArray(BlendedField[]::new);
    boolean arrays = false;
    boolean userCurves = false;
    for (Blend blend : blends) {
      for (PoseColumn column : blend.columns()) {
        arrays |= column.role() == PoseColumn.Role.ARRAY;
        userCurves |= column.curve().isUsers();
      }
    }
    hasArrays = arrays;
    hasUserCurves = userCurves;
  }

  /** Moves the values in {@code out}, which are those of the end, toward {@code from}. */
  void blend(PoseRows from, PoseRows out, float alpha) {
    int rows = Math.min(from.count(), out.count());
    if (paired.length < rows) {
      paired = new boolean[Refs.grow(paired.length, rows)];
    }
    // With the same objects and holders at both ends, what cannot be paired is never written.
    boolean alike = from.sameMembership(out) && from.buffers().sameRefs(out.buffers(), rows);
    boolean allPaired = alike && !hasUserCurves;
    if (allPaired) {
      Arrays.fill(paired, 0, rows, true);
    }
    for (BlendedField field : fields) {
      if (!field.blend.isGeneration()) {
        for (int row = 0; !allPaired && row < rows; row++) {
          paired[row] =
              from.shares(out, row) && field.isPresent(from.buffers(), out.buffers(), row);
        }
        for (PoseColumn column : field.columns) {
          PoseColumns.blend(column, from.buffers(), out.buffers(), alpha, paired, rows);
        }
      }
    }
  }
}
