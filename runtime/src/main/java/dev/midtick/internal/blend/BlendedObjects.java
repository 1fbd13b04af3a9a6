package dev.midtick.internal.blend;

import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The objects of one state that have blended fields. It follows no path that leads to none. */
public final class BlendedObjects {
  private final Graph graph;
  private final List<BlendTable> tables = new ArrayList<>();
  private final Pose scratch = new Pose(this);
  private int tablesSeen;

  /** Creates a set with no objects yet. */
  public BlendedObjects(TypeRegistry types) {
    graph = new Graph(types, Scope.BLEND);
  }

  /** Updates the set from the live objects. Call it on true states only. */
  public void track(Object root) {
    graph.track(root);
    for (; tablesSeen < graph.tables().size(); tablesSeen++) {
      if (graph.tables().get(tablesSeen) instanceof ClassTable table
          && !table.shape().blends().isEmpty()) {
        tables.add(new BlendTable(table));
      }
    }
  }

  /** Passes each object that has blended fields to {@code action}. */
  public void forEach(Consumer<Object> action) {
    for (BlendTable each : tables) {
      Arrays.stream(each.table.objects(), 0, each.table.count())
          .filter(Objects::nonNull)
          .forEach(action);
    }
  }

  /** Forgets all objects. */
  public void clear() {
    graph.clear();
    tables.forEach(table -> table.standIns.clear());
  }

  /** Returns a pose of no objects. */
  public Pose newPose() {
    return new Pose(this);
  }

  /** Returns an empty set of snapped fields. */
  public TeleportSet newTeleports() {
    return new TeleportSet(this);
  }

  /** Returns whether an object was among them, or on the way to one, when they were tracked. */
  public boolean isTracked(Object object) {
    return graph.idOf(object) != 0;
  }

  /** Passes each tracked object that has {@code vector} in a blended field to {@code action}. */
  void forEachHolderOf(Object vector, RowAction action) {
    scratch.read();
    for (int t = 0; t < tables.size(); t++) {
      PoseRows rows = scratch.rows(t);
      for (BlendedField field : tables.get(t).fields) {
        for (int row = 0; row < rows.count(); row++) {
          if (field.isHeldBy(rows.buffers(), row, vector)) {
            action.accept(t, row);
          }
        }
      }
    }
    scratch.clear();
  }

  /** Takes an object by the number of its table and its row. */
  interface RowAction {
    void accept(int table, int row);
  }

  Graph graph() {
    return graph;
  }

  List<BlendTable> tables() {
    return tables;
  }
}
