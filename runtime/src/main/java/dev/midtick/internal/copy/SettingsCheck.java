package dev.midtick.internal.copy;

import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ContainerShape;
import org.jspecify.annotations.Nullable;

/** Finds a twin of a container that would depend on the source, or not on the rest of the copy. */
final class SettingsCheck {
  private SettingsCheck() {}

  /** Returns the exception for the first such container, or null if there is none. */
  static @Nullable IllegalStateException fault(CopyTargets twins, ReuseCheck fit) {
    Graph graph = twins.graph;
    for (Table table : graph.tables()) {
      boolean keyed = table instanceof ContainerTable containers && containers.shape().isKeyed();
      for (int row = 0; keyed && row < table.count(); row++) {
        int id = table.id(row);
        String cause = id == 0 || twins.objects[id] == null ? null : causeAt(id, twins, fit);
        if (cause != null) {
          return CopyErrors.at(graph, id, "", cause, null);
        }
      }
    }
    return null;
  }

  private static @Nullable String causeAt(int id, CopyTargets twins, ReuseCheck fit) {
    Object source = twins.graph.object(id);
    ContainerShape shape = (ContainerShape) twins.graph.table(id).shape();
    if (!shape.bothOrNeitherAreViews(source, twins.twin(id))) {
      return "it is a view of another container, which a copy cannot rebuild."
          + " Let the constructor put both in final fields, or make the view where it is used.";
    }
    Object companion = shape.companion(source);
    int held = companion == null ? 0 : twins.graph.idOf(companion);
    if (held == 0 || fit.isFrozen(held) || shape.companion(twins.twin(id)) == twins.objects[held]) {
      return null;
    }
    return "it depends on a "
        + twins.graph.table(held).shape().name()
        + " that is state too, and its copy would not use the copy of that."
        + " Let the constructor put both in final fields.";
  }
}
