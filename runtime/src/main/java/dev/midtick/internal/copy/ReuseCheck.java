package dev.midtick.internal.copy;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.IdentityIndex;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Decides whether an existing object can become the copy of a source object. */
final class ReuseCheck {
  private final CopyTargets targets;
  private final Graph graph;
  private final Constants constants;
  private final IdentityIndex taken = new IdentityIndex();

  ReuseCheck(CopyTargets targets, Constants constants) {
    this.targets = targets;
    this.constants = constants;
    graph = targets.graph;
  }

  /**
   * Takes {@code target} as the copy of the root, or throws if it cannot be that. Returns whether
   * it has final values to overwrite.
   */
  boolean claimRoot(Object target) {
    int id = graph.rootId();
    Object source = graph.object(id);
    boolean inSource = graph.idOf(target) != 0;
    if (inSource || target.getClass() != source.getClass()) {
      throw new IllegalArgumentException(
          "The target must be a separate "
              + source.getClass().getName()
              + ", but is "
              + (inSource ? "a part of the source." : "a " + target.getClass().getName() + "."));
    }
    ClassShape shape = (ClassShape) graph.table(id).shape();
    String differing = shape.differingFinal(source, target);
    if (differing != null && (!graph.types().bypassesConstructors() || Shapes.isImmutable(shape))) {
      throw CopyErrors.finalDiffers(graph, id, differing);
    }
    reserve(target);
    return differing != null;
  }

  /**
   * Takes {@code candidate} as the copy of the object with this id, if it can be that.
   *
   * @param maker the id of the object whose constructor supplied it, or 0 if the target did
   */
  boolean claim(int id, Object candidate, int maker) {
    if (candidate == graph.object(id)) {
      return isFrozen(id);
    }
    boolean isGlobal =
        maker != 0
            ? targets.creator.isGlobal(candidate, graph, maker)
            : constants.contains(candidate);
    if ((isGlobal && !isFrozen(id))
        || !matches(id, candidate)
        || graph.idOf(candidate) != 0
        || taken.idOf(candidate) != 0) {
      return false;
    }
    reserve(candidate);
    return true;
  }

  /** Keeps an object from being claimed. */
  void reserve(Object copy) {
    taken.add(copy);
  }

  /** Returns whether {@code candidate} could be the copy, whoever else may hold it. */
  boolean matches(int id, Object candidate) {
    Object source = graph.object(id);
    Shape shape = graph.table(id).shape();
    if (shape instanceof ContainerShape container && container.has(Trait.IMMUTABLE)) {
      return graph.types().shapeOf(candidate) == shape
          && sizeOf(container, candidate) == graph.table(id).degree(graph.row(id));
    } else if (candidate.getClass() != source.getClass()) {
      return false;
    } else if (shape instanceof ClassShape type) {
      return type.differingFinal(source, candidate) == null;
    }
    return shape instanceof ContainerShape container
        ? container.fits(source, candidate)
        : ((BlobShape) shape).fits(source, candidate);
  }

  /**
   * Returns whether a container of the target is sure to sort as the source's does. Comparators of
   * one class may differ, and one that is state is left to {@link SettingsCheck}.
   */
  boolean sortsAlike(int id, @Nullable Object candidate) {
    if (candidate == null
        || !(graph.table(id).shape() instanceof ContainerShape container)
        || !container.has(Trait.SORTED)) {
      return true;
    }
    Object comparator = container.companion(graph.object(id));
    return comparator == null
        || (graph.idOf(comparator) != 0 && targets.source.comparatorOf(id) == 0)
        || comparator.equals(container.companion(candidate));
  }

  /** Returns whether a container has items in the same places as the one with this id. */
  boolean isFilledAlike(int id, @Nullable Object candidate) {
    Table table = graph.table(id);
    if (candidate == null || candidate.getClass() != graph.object(id).getClass()) {
      return false;
    }
    Items items = new Items();
    ((ContainerShape) table.shape()).read(candidate, items);
    boolean alike = items.size() == table.degree(graph.row(id));
    for (int slot = 0; alike && slot < items.size(); slot++) {
      alike = (items.array()[slot] == null) == (table.link(graph.row(id), slot) == null);
    }
    return alike;
  }

  private static int sizeOf(ContainerShape shape, Object container) {
    Items items = new Items();
    shape.read(container, items);
    return items.size();
  }

  /** Returns whether an object and all it holds can never change, so that a copy may share it. */
  boolean isFrozen(int id) {
    Table table = graph.table(id);
    int row = graph.row(id);
    for (int slot = 0; slot < table.degree(row); slot++) {
      if (table.edge(row, slot) != 0) {
        return false;
      }
    }
    if (table.shape() instanceof ClassShape type) {
      for (Field field : type.fields()) {
        if (!field.isFinal()) {
          return false;
        }
      }
      return true;
    }
    Object source = graph.object(id);
    return Shapes.isImmutable(table.shape())
        || (source.getClass().isArray() && PrimitiveArrays.length(source) == 0);
  }

  /** Returns whether a final link that leads to no state may keep what the copy has there. */
  boolean sameLeaf(@Nullable Object source, @Nullable Object candidate) {
    if (source == null || candidate == null || source == candidate) {
      return source == candidate;
    } else if (graph.types().shapeOf(source) != Leaf.SHARED) {
      return source.equals(candidate);
    }
    // A constructor makes its own lock, and its own lambda over the new object.
    Class<?> type = source.getClass();
    return candidate.getClass() == type
        && (type == Object.class
            || type.isSynthetic()
            || Classes.isAnonymous(type)
            || type.isLocalClass()
            || source instanceof Comparator);
  }

  /**
   * Returns whether an object is an immutable container of values that equals its copy. Two such
   * sets or maps may still list their values in different orders.
   */
  boolean holdsEqualValues(int id) {
    return graph.table(id).shape() instanceof ContainerShape
        && isFrozen(id)
        && graph.object(id).equals(targets.objects[id]);
  }
}
