package dev.midtick.internal.snapshot;

import dev.midtick.internal.track.Paths;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order in which saved objects are written back, and the way to write a container. */
final class Restorer {
  // A key's hash may depend on another keyed container, which may itself need rebuilding.
  private static final int KEYED_PASSES = 4;

  private Restorer() {}

  /**
   * Writes back all of {@code tables}.
   *
   * @throws IllegalStateException after all else is restored, if a container could not be
   */
  static void restore(List<? extends Restorable> tables, TypeRegistry types, Object root) {
    for (int i = 0; i < tables.size(); i++) {
      tables.get(i).restore();
    }
    // Containers that look into their keys, and views of other containers, need the rest in place.
    // A pass that writes nothing proves that they are right.
    Object unsettled = null;
    for (int pass = 0; pass < KEYED_PASSES && (pass == 0 || unsettled != null); pass++) {
      unsettled = settle(tables, true, pass > 0);
      Object keyed = settle(tables, false, true);
      unsettled = keyed != null ? keyed : unsettled;
    }
    if (unsettled != null) {
      throw new IllegalStateException(
          "Midtick cannot restore "
              + Paths.to(types, root, unsettled)
              + ": "
              + whyNot((ContainerShape) types.shapeOf(unsettled)));
    }
  }

  private static @Nullable Object settle(
      List<? extends Restorable> tables, boolean views, boolean write) {
    Object unsettled = null;
    for (int i = 0; i < tables.size(); i++) {
      Object differing = tables.get(i).settle(views, write);
      unsettled = differing != null ? differing : unsettled;
    }
    return unsettled;
  }

  /** When the containers of one shape are written back. */
  enum Turn {
    /** With the other objects. */
    FIRST,
    /** After their keys. */
    KEYED,
    /** After the containers that they show. */
    VIEW,
    /** They cannot change. */
    NEVER;

    static Turn of(ContainerShape shape) {
      if (shape.has(ContainerShape.Trait.IMMUTABLE)) {
        return NEVER;
      } else if (shape.has(ContainerShape.Trait.VIEW)) {
        return VIEW;
      }
      return shape.isKeyed() || shape.has(ContainerShape.Trait.UNORDERED) ? KEYED : FIRST;
    }

    boolean isSettledWith(boolean views) {
      return this == (views ? VIEW : KEYED);
    }
  }

  /** Makes a container hold the first {@code size} of {@code items}, if it lets us. */
  static void write(ContainerShape shape, Object container, @Nullable Object[] items, int size) {
    try {
      shape.write(container, items, 0, size);
    } catch (UnsupportedOperationException readOnlyView) {
      // It still differs, which is reported once all else is restored.
    }
  }

  /** Says why a container of this shape would not go back to what was saved, and the fix. */
  private static String whyNot(ContainerShape shape) {
    if (shape.has(ContainerShape.Trait.VIEW)) {
      return "it is a view, and the container behind it changed in a way that cannot be undone through it."
          + " Hold that container in a saved field, and make it a linked one if it is a hash container.";
    } else if (shape.has(ContainerShape.Trait.UNORDERED)) {
      return "this "
          + shape.name()
          + " has its contents back, but in another order, since it grew in between."
          + " Use LinkedHashMap, LinkedHashSet, EnumMap or EnumSet, which keep their order.";
    }
    return "this "
        + shape.name()
        + " does not take its contents back in the saved order, because a key was changed"
        + " while it was inside, or the order depends on something that is not saved."
        + " Remove a key before changing it, and add it again afterwards.";
  }
}
