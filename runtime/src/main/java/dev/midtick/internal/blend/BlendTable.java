package dev.midtick.internal.blend;

import dev.midtick.internal.Blend;
import dev.midtick.internal.Buffers;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ClassTable;
import java.util.Arrays;
import java.util.List;

/** The tracked objects of one class that has blended fields. */
final class BlendTable {
  final ClassTable table;
  final BlendedField[] fields;

  /** The columns of all fields, in their order. */
  final PoseColumn[] columns;

  final StandIns standIns;

  /** Whether some refs are private copies of arrays, which poses must not share. */
  final boolean hasArrays;

  /** Whether a user's function blends numbers. It must not see those left behind a null holder. */
  private final boolean hasUserCurves;

  private boolean[] paired = {};

  BlendTable(ClassTable table) {
    this.table = table;
    List<Blend> blends = table.shape().blends();
    fields = new BlendedField[blends.size()];
    for (int i = 0, first = 0; i < fields.length; first += fields[i++].columns.length) {
      fields[i] = new BlendedField(blends.get(i), first);
    }
    columns = blends.stream().flatMap(blend -> blend.columns().stream()).toArray(PoseColumn[]::new);
    standIns = new StandIns(table.shape());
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

  /** Copies all columns of one row. */
  void copyRow(Buffers source, int sourceRow, Buffers target, int row) {
    for (PoseColumn column : columns) {
      PoseColumns.copy(column, source, sourceRow, target, row);
    }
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
          if (paired[row] && !alike) {
            standIns.provide(field, from.buffers(), out.buffers(), row);
          }
        }
        for (PoseColumn column : field.columns) {
          PoseColumns.blend(column, from.buffers(), out.buffers(), alpha, paired, rows);
        }
      }
    }
  }
}
