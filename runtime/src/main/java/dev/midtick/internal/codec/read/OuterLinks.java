package dev.midtick.internal.codec.read;

import dev.midtick.internal.Field;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.type.ClassShape;
import java.util.List;
import java.util.Objects;

/**
 * Serves the objects of an inner class whose outer object the file lacks. The class was static
 * then, or its compiler dropped the link as unused.
 */
final class OuterLinks {
  private OuterLinks() {}

  /** Gives them the only outer object that there is, or else says that theirs is not known. */
  static void supply(Load load, ClassBinding binding, NodeRuns nodes) {
    for (Slot slot : binding.slots) {
      if (slot.field.isOuter()) {
        supply(load, binding, slot, nodes);
      }
    }
  }

  private static void supply(Load load, ClassBinding binding, Slot slot, NodeRuns nodes) {
    ClassShape shape = binding.owner;
    Field field = slot.field;
    Class<?> type = Objects.requireNonNull(field.type());
    for (int node : nodes.toArray()) {
      if (slot.node(load.state.row(node)) != 0) {
        continue;
      }
      Object inner = load.object(node);
      List<Object> outers = load.twoInstancesOf(type);
      boolean sets = field.isSettable() && !outers.isEmpty();
      if (sets) {
        shape.setLink(inner, field.column(), outers.get(0));
      }
      // The link reads as null if this compiler has dropped it too.
      if (outers.size() > 1 && shape.link(inner, field.column()) != null) {
        if (sets) {
          shape.setLink(inner, field.column(), null);
        }
        load.changes.add(
            "The file does not say which "
                + BinaryNames.of(type)
                + " is around each "
                + shape.name()
                + ", so that link is "
                + (sets ? "null" : "to any of them")
                + ". If the class now uses it, give it a field instead, and set that in migrate(...).");
      }
    }
  }
}
