package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The teleported numbers, each of one object, which must not be blended. */
public final class TeleportSet {
  final SnappedElements elements = new SnappedElements();

  private final BlendedObjects blended;

  /** For each table, a bit for each column of each row. */
  private final List<BitSet> bits = new ArrayList<>();

  /**
   * Objects that teleport together with all that only they lead to. One search finds that for all.
   */
  private final List<Object> renewed = new ArrayList<>();

  private final IntStack blocked = new IntStack();
  private final BlendedObjects.RowAction addRow = this::addRow;

  TeleportSet(BlendedObjects blended) {
    this.blended = blended;
  }

  /** Adds each number that differs between two poses, and returns whether there was one. */
  public boolean addChanged(Pose expected, Pose live) {
    boolean any = false;
    for (int t = 0; t < blended.tables().size(); t++) {
      BlendTable table = blended.tables().get(t);
      PoseRows a = expected.rows(t);
      PoseRows b = live.rows(t);
      boolean same =
          a.sameMembership(b)
              && a.buffers().samePrimitives(b.buffers(), b.count())
              && a.buffers().sameRefs(b.buffers(), b.count());
      for (int row = 0; !same && row < b.count(); row++) {
        for (int c = 0; c < table.fields.length && a.shares(b, row); c++) {
          if (table.fields[c].differs(a.buffers(), b.buffers(), row)) {
            any = true;
            addChanged(t, table.fields[c], a.buffers(), b.buffers(), row);
            if (table.fields[c].blend.isGeneration()) {
              renewed.add(b.objects()[row]);
            }
          }
        }
      }
    }
    return any;
  }

  private void addChanged(int table, BlendedField field, Buffers a, Buffers b, int row) {
    boolean whole = !field.isPresent(a, b, row);
    int first = row * blended.tables().get(table).columns.length + field.first;
    for (int c = 0; c < field.columns.length; c++) {
      PoseColumn column = field.columns[c];
      int at = column.column();
      if (whole
          || (PoseColumns.differs(column, a, b, row)
              && !(column.role() == PoseColumn.Role.ARRAY
                  && elements.addChanged(table, row, at, a.ref(row, at), b.ref(row, at))))) {
        bits(table).set(first + c);
      }
    }
  }

  /** Adds the objects whose generation changed, and those that moved past a {@code snapAbove}. */
  public void addJumps(Pose from, Pose to) {
    for (int t = 0; t < blended.tables().size(); t++) {
      PoseRows a = from.rows(t);
      PoseRows b = to.rows(t);
      for (BlendedField field : blended.tables().get(t).fields) {
        boolean generation = field.blend.isGeneration();
        if (!generation && field.blend.snapAbove() == Double.POSITIVE_INFINITY) {
          continue;
        }
        for (int row = 0; row < b.count(); row++) {
          if (!a.shares(b, row)) {
            continue;
          }
          if (generation && field.differs(a.buffers(), b.buffers(), row)) {
            renewed.add(b.objects()[row]);
          } else if (!generation && field.jumps(a.buffers(), b.buffers(), row)) {
            addRow(t, row);
          }
        }
      }
    }
  }

  /**
   * Adds an object and those that it alone holds. Given the vector in a blended field, adds that
   * field's object. Any other object is ignored.
   */
  public void addObject(Object teleported) {
    if (blended.isTracked(teleported)) {
      renewed.add(teleported);
    } else {
      blended.forEachHolderOf(teleported, addRow);
    }
  }

  /** Removes all fields. */
  public void clear() {
    for (int t = 0; t < bits.size(); t++) {
      bits.get(t).clear();
    }
    renewed.clear();
    elements.clear();
  }

  /** Returns whether no field is snapped. */
  public boolean isEmpty() {
    for (int t = 0; t < bits.size(); t++) {
      if (!bits.get(t).isEmpty()) {
        return false;
      }
    }
    return renewed.isEmpty() && elements.isEmpty();
  }

  /** Turns the renewed objects into fields: theirs, and those of all that only they lead to. */
  void resolve() {
    if (renewed.isEmpty()) {
      return;
    }
    Graph graph = blended.graph();
    blocked.clear();
    for (int i = 0; i < renewed.size(); i++) {
      blocked.push(graph.idOf(renewed.get(i)));
    }
    renewed.clear();
    graph.reachability().run(blocked);
    for (int t = 0; t < blended.tables().size(); t++) {
      ClassTable table = blended.tables().get(t).table;
      for (int row = 0; row < table.count(); row++) {
        if (table.id(row) != 0 && !graph.reachability().reached(table.id(row))) {
          addRow(t, row);
        }
      }
    }
  }

  BitSet bits(int table) {
    while (bits.size() <= table) {
      bits.add(new BitSet());
    }
    return bits.get(table);
  }

  private void addRow(int table, int row) {
    int width = blended.tables().get(table).columns.length;
    bits(table).set(row * width, (row + 1) * width);
  }
}
