package dev.midtick.internal.snapshot;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.List;

/** The order in which saved objects are written back. */
final class Restorer {
  /** How many passes in a row may leave no fewer containers unsettled than there were. */
  private static final int IDLE_PASSES = 3;

  private final ContainerRestorer containers = new ContainerRestorer();

  /** When the objects of one shape are written back. */
  enum Turn {
    /** At once. */
    FIRST,
    /** After their keys. */
    HASHED,
    /** After their keys, and after the maps that a comparator may read. */
    SORTED,
    /** After the containers that they show. */
    VIEW,
    /** They cannot change. */
    NEVER;

    static Turn of(ContainerShape shape) {
      if (shape.has(Trait.IMMUTABLE)) {
        return NEVER;
      } else if (shape.has(Trait.VIEW)) {
        return VIEW;
      } else if (shape.has(Trait.SORTED)) {
        return SORTED;
      }
      return shape.isKeyed() || shape.has(Trait.UNORDERED) ? HASHED : FIRST;
    }
  }

  /**
   * Writes back all of {@code tables}.
   *
   * @throws IllegalStateException after all else is restored, if an object could not be
   */
  void restore(List<? extends Restorable> tables, TypeRegistry types, Object root) {
    try {
      containers.anyOrder.start(tables, types);
      run(tables, Turn.FIRST);
      // A key's hash or order may depend on another container, which may itself need rebuilding.
      // A pass that writes nothing proves that all are right.
      int fewest = Integer.MAX_VALUE;
      for (int idle = 0; fewest > 0 && idle < IDLE_PASSES; ) {
        containers.startPass();
        run(tables, Turn.HASHED);
        run(tables, Turn.SORTED);
        run(tables, Turn.VIEW);
        idle = containers.unsettled() < fewest ? 0 : idle + 1;
        fewest = Math.min(fewest, containers.unsettled());
      }
      containers.throwIfAnyDiffers(types, root);
    } finally {
      containers.reset();
    }
  }

  private void run(List<? extends Restorable> tables, Turn turn) {
    for (int i = 0; i < tables.size(); i++) {
      if (tables.get(i).turn() == turn) {
        tables.get(i).restore(containers);
      }
    }
  }
}
