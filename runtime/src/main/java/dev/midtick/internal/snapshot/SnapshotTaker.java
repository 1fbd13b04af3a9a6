package dev.midtick.internal.snapshot;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Saves states. Its snapshots share one object table, so that each costs only its values. */
public final class SnapshotTaker {
  final Graph graph;
  final Restorer restorer = new Restorer();

  /** One for each table of the graph. */
  final List<TableStore> stores = new ArrayList<>();

  /** Creates a taker that knows no objects yet. */
  public SnapshotTaker(TypeRegistry types) {
    graph = new Graph(types, Scope.SNAPSHOT);
  }

  /** Saves what {@code root} reaches. If that is not possible, {@code into} stays as it was. */
  public void capture(Object root, SavedState into) {
    capture(root, into, null);
  }

  /**
   * Does the same, and shares with {@code like} all that has not changed since that was saved. Pass
   * the latest of the snapshots that are kept side by side.
   */
  public void capture(Object root, SavedState into, @Nullable SavedState like) {
    TypeRegistry types = graph.types();
    if (!types.hasState()) {
      throw new IllegalStateException(
          types.rootName() + " cannot be saved: remove interpolateOnly from its @GameState.");
    }
    graph.track(Objects.requireNonNull(root, "state"));
    while (stores.size() < graph.tables().size()) {
      stores.add(TableStore.of(graph.tables().get(stores.size())));
    }
    for (int i = 0; i < stores.size(); i++) {
      stores.get(i).prepare(types, root);
    }
    into.save(this, root, like);
  }

  /** Returns the types of the state. */
  public TypeRegistry types() {
    return graph.types();
  }

  /** Forgets all objects. */
  public void clear() {
    graph.clear();
    clearPools();
  }

  void clearPools() {
    stores.forEach(TableStore::clear);
  }
}
