package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Curve;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Lerp;
import dev.midtick.internal.PoseColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An amount to add to each blended float and double that moves along a line or round a circle. It
 * belongs to the object that had the row, and to the vector that held the number, when it was set.
 */
public final class PoseOffsets {
  private final BlendedObjects blended;
  private final Pose owners;

  /** For each table, a number for each column of each row. */
  private final List<double[]> amounts = new ArrayList<>();

  /** Creates offsets that are all 0. */
  public PoseOffsets(BlendedObjects blended) {
    this.blended = blended;
    owners = blended.newPose();
  }

  /** Adds the way from {@code after} back to {@code before}, and returns whether there is any. */
  public boolean add(Pose before, Pose after) {
    boolean any = false;
    for (int t = 0; t < blended.tables().size(); t++) {
      BlendTable table = blended.tables().get(t);
      PoseRows old = before.rows(t);
      PoseRows now = after.rows(t);
      int width = table.columns.length;
      double[] sums = amountsOf(t, now.count() * width);
      if (!isAlike(owners.rows(t), now)) {
        forgetOthers(table, owners.rows(t), now, sums);
      }
      if (isAlike(old, now) && old.buffers().samePrimitives(now.buffers(), now.count())) {
        continue;
      }
      for (BlendedField field : table.fields) {
        for (int c = 0; c < field.columns.length; c++) {
          PoseColumn column = field.columns[c];
          for (int row = isMovable(column) ? commonRows(old, now) : 0; row-- > 0; ) {
            double way = number(column, old, row) - number(column, now, row);
            if (way != 0 && Double.isFinite(way) && isSame(field, old, now, row)) {
              sums[row * width + field.first + c] += Lerp.step(0, way, column.curve().period());
              any = true;
            }
          }
        }
      }
    }
    owners.set(after);
    return any;
  }

  /** Multiplies each offset by {@code factor}, and then adds it to {@code pose}. */
  public void fadeAndAddTo(Pose pose, double factor) {
    for (int t = 0; t < amounts.size(); t++) {
      BlendTable table = blended.tables().get(t);
      PoseRows owner = owners.rows(t);
      PoseRows rows = pose.rows(t);
      double[] sums = amounts.get(t);
      int width = table.columns.length;
      for (BlendedField field : table.fields) {
        for (int c = 0; c < field.columns.length; c++) {
          for (int row = 0, i = field.first + c; row < owner.count(); row++, i += width) {
            if (sums[i] != 0) {
              sums[i] *= factor;
              if (isSame(field, owner, rows, row)) {
                move(field.columns[c], rows, row, sums[i]);
              }
            }
          }
        }
      }
    }
  }

  /** Makes all offsets 0, and lets go of all objects. */
  public void clear() {
    for (int t = 0; t < amounts.size(); t++) {
      Arrays.fill(amounts.get(t), 0);
    }
    owners.clear();
  }

  private double[] amountsOf(int table, int length) {
    if (table == amounts.size()) {
      amounts.add(new double[length]);
    } else if (amounts.get(table).length < length) {
      amounts.set(table, Arrays.copyOf(amounts.get(table), length + length / 2));
    }
    return amounts.get(table);
  }

  private static void forgetOthers(BlendTable table, PoseRows owner, PoseRows now, double[] sums) {
    for (BlendedField field : table.fields) {
      for (int row = 0; row < owner.count(); row++) {
        if (!isSame(field, owner, now, row)) {
          int first = row * table.columns.length + field.first;
          Arrays.fill(sums, first, first + field.columns.length, 0);
        }
      }
    }
  }

  private static boolean isAlike(PoseRows a, PoseRows b) {
    return a.sameMembership(b) && a.buffers().sameRefs(b.buffers(), b.count());
  }

  private static int commonRows(PoseRows a, PoseRows b) {
    return Math.min(a.count(), b.count());
  }

  /** Another vector might be a constant, which no picture may move. */
  private static boolean isSame(BlendedField field, PoseRows a, PoseRows b, int row) {
    if (!a.shares(b, row) || !field.isPresent(a.buffers(), b.buffers(), row)) {
      return false;
    }
    for (PoseColumn holder : field.replaceables) {
      if (a.buffers().ref(row, holder.column()) != b.buffers().ref(row, holder.column())) {
        return false;
      }
    }
    return true;
  }

  private static boolean isMovable(PoseColumn column) {
    return column.role() == PoseColumn.Role.NUMBER
        && (column.kind() == Kind.FLOAT || column.kind() == Kind.DOUBLE)
        && (column.curve().isLinear() || column.curve().period() != 0);
  }

  private static double number(PoseColumn column, PoseRows rows, int row) {
    Buffers values = rows.buffers();
    return PoseColumns.number(column.kind(), values, PoseColumns.index(column, values, row));
  }

  private static void move(PoseColumn column, PoseRows rows, int row, double amount) {
    Curve curve = column.curve();
    double from = number(column, rows, row);
    double to = from + amount;
    // A wrapped value that is in its range stays there.
    if (from >= curve.wrapFrom() && from < curve.wrapFrom() + curve.period()) {
      to -= curve.period() * Math.floor((to - curve.wrapFrom()) / curve.period());
    }
    int i = PoseColumns.index(column, rows.buffers(), row);
    if (column.kind() == Kind.FLOAT) {
      rows.buffers().floats[i] = (float) to;
    } else {
      rows.buffers().doubles[i] = to;
    }
  }
}
