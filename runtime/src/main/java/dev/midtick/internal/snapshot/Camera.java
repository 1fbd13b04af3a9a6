package dev.midtick.internal.snapshot;

import dev.midtick.internal.Schema;
import dev.midtick.internal.graph.Graph;
import dev.midtick.internal.graph.Scope;
import java.util.Objects;

/** Captures images. Those from one camera share its object table, so each costs only its values. */
public final class Camera {
  private final Graph graph;

  /** Creates a camera that knows no objects yet. */
  public Camera(Schema schema) {
    graph = new Graph(schema, Scope.SNAPSHOT);
  }

  /** Saves what {@code root} reaches. If that is not possible, the image stays as it was. */
  public void capture(Object root, Image into) {
    if (!graph.schema().hasState()) {
      throw new IllegalStateException(
          graph.schema().rootName()
              + " cannot be saved: remove interpolateOnly from its @GameState.");
    }
    graph.track(Objects.requireNonNull(root, "state"));
    into.save(graph, root);
  }

  /** Forgets all objects. */
  public void clear() {
    graph.clear();
  }
}
