package dev.midtick.internal.copy;

import dev.midtick.internal.Field;
import dev.midtick.internal.array.PrimitiveArrays;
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
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides whether an existing object can become the copy of a source object. */
final class ReuseCheck {
  private final Graph graph;
  private final IdentityIndex taken = new IdentityIndex();
  private @Nullable Set<Long> containerSignatures;

  ReuseCheck(Graph graph) {
    this.graph = graph;
  }

  /** Takes {@code candidate} as the twin of the object with this id, if it can be that. */
  boolean claim(int id, @Nullable Object candidate) {
    Object source = graph.object(id);
    if (candidate == source) {
      return isFrozen(id);
    }
    if (candidate == null
        || !matches(id, candidate)
        || graph.idOf(candidate) != 0
        || taken.idOf(candidate) != 0) {
      return false;
    }
    reserve(candidate);
    return true;
  }

  /** Keeps an object from being claimed. */
  void reserve(Object twin) {
    taken.add(twin);
  }

  /** Returns whether {@code candidate} could be the twin, whoever else may hold it. */
  boolean matches(int id, Object candidate) {
    Object source = graph.object(id);
    Shape shape = graph.table(id).shape();
    if (shape instanceof ContainerShape container
        && container.has(ContainerShape.Trait.IMMUTABLE)) {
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
        || !container.has(ContainerShape.Trait.SORTED)) {
      return true;
    }
    Object comparator = container.companion(graph.object(id));
    return comparator == null
        || graph.idOf(comparator) != 0
        || comparator.equals(container.companion(candidate));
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
      return type.fields().stream().allMatch(Field::isFinal);
    }
    Object source = graph.object(id);
    return CopyTargets.isImmutable(table.shape())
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
        && (type == Object.class || type.isSynthetic() || source instanceof Comparator);
  }

  /**
   * Returns whether a view cannot be showing another container of the graph, because none holds the
   * same items. Only then is a wrapper around a new container an equal copy of it.
   */
  boolean isDetached(int viewId) {
    if (containerSignatures == null) {
      containerSignatures = new HashSet<>();
      for (Table table : graph.tables()) {
        if (table.shape() instanceof ContainerShape shape
            && !CopyTargets.isView(shape)
            && !CopyTargets.isImmutable(shape)) {
          addSignatures(table, shape.has(ContainerShape.Trait.MAP), containerSignatures);
        }
      }
    }
    return !containerSignatures.contains(signature(graph.table(viewId), graph.row(viewId), 0, 1));
  }

  private static void addSignatures(Table table, boolean isMap, Set<Long> signatures) {
    for (int row = 0; row < table.count(); row++) {
      if (table.id(row) != 0) {
        signatures.add(signature(table, row, 0, 1));
        if (isMap) {
          signatures.add(signature(table, row, 0, 2));
          signatures.add(signature(table, row, 1, 2));
        }
      }
    }
  }

  private static long signature(Table table, int row, int first, int step) {
    long sum = 0;
    for (int slot = first; slot < table.degree(row); slot += step) {
      sum += (1L << 32) + System.identityHashCode(table.link(row, slot));
    }
    return sum;
  }
}
