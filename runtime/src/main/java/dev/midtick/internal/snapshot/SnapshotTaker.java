package dev.midtick.internal.snapshot;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.TypeRegistry;
import java.util.Objects;

/** Captures images. Those from one camera share its object table, so each costs only its values. */
public final class SnapshotTaker {
  private final Graph graph;

  /** Creates a camera that knows no objects yet. */
  public SnapshotTaker(TypeRegistry types) {
    graph = new Graph(types, Scope.SNAPSHOT);
  }

  /** Saves what {@code root} reaches. If that is not possible, the image stays as it was. */
  public void capture(Object root, SavedState into) {
    if (!graph.types().hasState()) {
      throw new IllegalStateException(
          graph.types().rootName()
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
