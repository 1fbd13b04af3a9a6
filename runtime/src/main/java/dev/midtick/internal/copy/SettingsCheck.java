package dev.midtick.internal.copy;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.type.ContainerShape;
import org.jspecify.annotations.Nullable;

/** Finds a container whose copy would use the wrong comparator, or be a view of the wrong thing. */
final class SettingsCheck {
  private SettingsCheck() {}

  /** Returns the exception for the first such container, or null if there is none. */
  static @Nullable IllegalStateException fault(CopyTargets targets, ReuseCheck reuse) {
    for (Batch batch : targets.source.batches) {
      if (batch.shape() instanceof ContainerShape container && container.isKeyed()) {
        for (int id : batch.ids) {
          String cause = targets.objects[id] == null ? null : causeAt(id, targets, reuse);
          if (cause != null) {
            return CopyErrors.at(targets.graph, id, "", cause, null);
          }
        }
      }
    }
    return null;
  }

  private static @Nullable String causeAt(int id, CopyTargets targets, ReuseCheck reuse) {
    Object source = targets.graph.object(id);
    ContainerShape shape = (ContainerShape) targets.graph.table(id).shape();
    if (!shape.bothOrNeitherAreViews(source, targets.copyOf(id))) {
      return "it is a view of another container, which a copy cannot rebuild."
          + " Let the constructor put both in final fields, or make the view where it is used.";
    }
    Object companion = shape.companion(source);
    int held = companion == null ? 0 : targets.graph.idOf(companion);
    if (companion != null
        && shape.has(Trait.SORTED)
        && companion == shape.companion(targets.copyOf(id))
        && targets.graph.types().mayHideState(companion)) {
      return "its comparator, a "
          + companion.getClass().getName()
          + ", has fields but is not state, so the copy might sort by its source."
          + " Add that class to @GameState(include = ...), or to share = ... if it holds no state.";
    } else if (held == 0
        || (reuse.isFrozen(held) && targets.source.comparatorOf(id) == 0)
        || shape.companion(targets.copyOf(id)) == targets.objects[held]) {
      return null;
    }
    return "it depends on a "
        + targets.graph.table(held).shape().name()
        + " that is state too, and its copy would not use the copy of that."
        + " Let the constructor put both in final fields.";
  }
}
