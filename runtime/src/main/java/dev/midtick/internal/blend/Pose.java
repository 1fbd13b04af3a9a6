package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.track.ClassTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The blended fields and generations of a {@link BlendedObjects}'s objects at one moment. A pose
 * remembers which objects it read, so two poses pair by identity whatever came or went between
 * them.
 */
public final class Pose {
  private final BlendedObjects blended;
  private final List<PoseRows> rowsByTable = new ArrayList<>();

  /** Whether this holds values that were read, and so should also put their vectors back. */
  private boolean exact;

  Pose(BlendedObjects blended) {
    this.blended = blended;
  }

  /** Reads the live objects that are tracked now. */
  public void read() {
    for (int t = 0; t < blended.tables().size(); t++) {
      ClassTable table = blended.tables().get(t).table;
      PoseRows rows = rows(t);
      rows.follow(table);
      table.shape().readPose(rows.objects(), rows.count(), rows.buffers());
    }
    exact = true;
  }

  /** Writes into the objects that were read. */
  public void write() {
    for (int t = 0; t < rowsByTable.size(); t++) {
      PoseRows rows = rowsByTable.get(t);
      blended
          .tables()
          .get(t)
          .table
          .shape()
          .writePose(rows.objects(), rows.count(), rows.buffers(), exact);
    }
  }

  /** Makes this pose equal to {@code other}. */
  public void set(Pose other) {
    for (int t = 0; t < blended.tables().size() && other != this; t++) {
      BlendTable table = blended.tables().get(t);
      PoseRows rows = rows(t);
      Buffers source = other.rows(t).buffers();
      rows.follow(other.rows(t));
      if (table.hasArrays) {
        for (int row = 0; row < rows.count(); row++) {
          table.copyRow(source, row, rows.buffers(), row);
        }
      } else {
        rows.buffers().copyPrimitives(source, rows.count());
        rows.buffers().copyRefs(source, rows.count());
      }
    }
    exact = other.exact;
  }

  /**
   * Makes this the blend over {@code to}'s objects. Those that {@code from} lacks are not blended.
   * This pose may be {@code to}, but not {@code from}.
   */
  public void blend(Pose from, Pose to, float alpha) {
    if (from == this) {
      throw new IllegalArgumentException("A pose cannot be blended from itself");
    }
    set(to);
    exact = false;
    for (int t = 0; t < blended.tables().size(); t++) {
      blended.tables().get(t).blend(from.rows(t), rows(t), alpha);
    }
  }

  /** Gives the snapped numbers the values that they have in {@code source}. */
  public void take(Pose source, TeleportSet teleports) {
    teleports.resolve();
    for (int t = 0; t < blended.tables().size(); t++) {
      PoseColumn[] columns = blended.tables().get(t).columns;
      BitSet snapped = teleports.bits(t);
      Buffers values = source.rows(t).buffers();
      for (int bit = snapped.nextSetBit(0); bit >= 0; bit = snapped.nextSetBit(bit + 1)) {
        int row = bit / columns.length;
        if (rows(t).shares(source.rows(t), row)) {
          PoseColumns.copy(columns[bit % columns.length], values, row, rows(t).buffers(), row);
        }
      }
    }
    teleports.elements.copy(source, this);
  }

  /** Lets go of all objects. */
  public void clear() {
    for (int t = 0; t < rowsByTable.size(); t++) {
      rowsByTable.get(t).clear();
    }
  }

  PoseRows rows(int table) {
    while (rowsByTable.size() <= table) {
      rowsByTable.add(
          new PoseRows(blended.tables().get(rowsByTable.size()).table.shape().poseLayout()));
    }
    return rowsByTable.get(table);
  }
}
