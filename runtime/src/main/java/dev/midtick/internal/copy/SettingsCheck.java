package dev.midtick.internal.copy;

import dev.midtick.internal.graph.ContainerTable;
import dev.midtick.internal.graph.Graph;
import dev.midtick.internal.graph.Table;
import dev.midtick.internal.shape.ContainerSettings;
import org.jspecify.annotations.Nullable;

/** Finds a twin of a container that would depend on the source, or not on the rest of the copy. */
final class SettingsCheck {
  private SettingsCheck() {}

  /** Returns the exception for the first such container, or null if there is none. */
  static @Nullable IllegalStateException fault(Twins twins, Fit fit) {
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

  private static @Nullable String causeAt(int id, Twins twins, Fit fit) {
    Object source = twins.graph.object(id);
    if (!ContainerSettings.bothOrNeitherAreViews(source, twins.twin(id))) {
      return "it is a view of another container, which a copy cannot rebuild."
          + " Let the constructor put both in final fields, or make the view where it is used.";
    }
    Object companion = ContainerSettings.companion(source);
    int held = companion == null ? 0 : twins.graph.idOf(companion);
    if (held == 0
        || fit.isFrozen(held)
        || ContainerSettings.companion(twins.twin(id)) == twins.objects[held]) {
      return null;
    }
    return "it depends on a "
        + twins.graph.table(held).shape().name()
        + " that is state too, and its copy would not use the copy of that."
        + " Let the constructor put both in final fields.";
  }
}
