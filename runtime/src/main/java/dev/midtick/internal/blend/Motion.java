package dev.midtick.internal.blend;

import dev.midtick.internal.Schema;
import dev.midtick.internal.graph.ClassTable;
import dev.midtick.internal.graph.Graph;
import dev.midtick.internal.graph.Scope;
import java.util.ArrayList;
import java.util.List;

/** The objects of one state that have blended fields. It follows no path that leads to none. */
public final class Motion {
  private final Graph graph;
  private final List<Troupe> troupes = new ArrayList<>();
  private int tablesSeen;

  /** Creates a set with no objects yet. */
  public Motion(Schema schema) {
    graph = new Graph(schema, Scope.MOTION);
  }

  /** Updates the set from the live objects. Call it on true states only. */
  public void track(Object root) {
    graph.track(root);
    for (; tablesSeen < graph.tables().size(); tablesSeen++) {
      if (graph.tables().get(tablesSeen) instanceof ClassTable table
          && !table.shape().blends().isEmpty()) {
        troupes.add(new Troupe(table));
      }
    }
  }

  /** Forgets all objects. */
  public void clear() {
    graph.clear();
  }

  /** Returns a pose of no objects. */
  public Pose newPose() {
    return new Pose(this);
  }

  /** Returns an empty set of snapped fields. */
  public Snaps newSnaps() {
    return new Snaps(this);
  }

  Graph graph() {
    return graph;
  }

  List<Troupe> troupes() {
    return troupes;
  }
}
