package dev.midtick.internal.copy;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Identity;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives the twins of containers their contents, and checks that they took them. */
final class ContainerFiller {
  // A key's hash may depend on another keyed container, which may itself need filling.
  private static final int PASSES = 4;

  private final CopyTargets twins;
  private final Graph graph;
  private final Items wanted = new Items();
  private final Items scratch = new Items();
  private final IntStack withMutableKeys = new IntStack();

  ContainerFiller(CopyTargets twins) {
    this.twins = twins;
    graph = twins.graph;
  }

  void fillAll() {
    IntStack keyed = new IntStack();
    IntStack views = new IntStack();
    for (Table table : graph.tables()) {
      for (int row = 0; table instanceof ContainerTable containers && row < table.count(); row++) {
        int id = table.id(row);
        ContainerShape shape = containers.shape();
        if (id == 0) {
          continue;
        }
        if (CopyTargets.isView(shape)) {
          views.push(id);
        } else if (shape.isKeyed()) {
          keyed.push(id);
        } else {
          fill(id);
        }
        if (containers.hasMutableKeys(row)) {
          withMutableKeys.push(id);
        }
      }
    }
    settle(keyed);
    settle(views);
  }

  /**
   * Refills the containers whose keys may have changed inside, though they are the same objects.
   */
  void refillKeyed() {
    settle(withMutableKeys);
  }

  /** Fills a container unless one of its items has no twin yet. */
  void fillIfReady(int id) {
    Table table = graph.table(id);
    for (int slot = 0; slot < table.degree(graph.row(id)); slot++) {
      int item = table.edge(graph.row(id), slot);
      if (item != 0 && twins.objects[item] == null) {
        return;
      }
    }
    fill(id);
  }

  private void settle(IntStack ids) {
    for (int pass = 1; ; pass++) {
      int unsettled = 0;
      for (int i = 0; i < ids.size(); i++) {
        unsettled = fill(ids.get(i)) ? ids.get(i) : unsettled;
      }
      if (unsettled == 0) {
        return;
      } else if (pass == PASSES) {
        throw CopyErrors.at(
            graph,
            unsettled,
            "",
            CopyTargets.isView(graph.table(unsettled).shape())
                ? "the copy's view shows other contents. Hold the container behind it in a saved field."
                : "the copy of this container does not take the same contents in the same order. Its keys or its"
                    + " comparator depend on something that is not copied, or a key was changed while it was inside.",
            null);
      }
    }
  }

  /** Returns whether the twin differed. */
  private boolean fill(int id) {
    ContainerTable table = (ContainerTable) graph.table(id);
    int row = graph.row(id);
    ContainerShape shape = table.shape();
    Object twin = Objects.requireNonNull(twins.objects[id]);
    wanted.clear();
    @Nullable Object[] items = table.items(row);
    int[] edges = table.edges(row);
    for (int slot = 0, degree = table.degree(row); slot < degree; slot++) {
      wanted.accept(edges[slot] == 0 ? items[slot] : twins.objects[edges[slot]]);
    }
    if (agrees(shape, twin) && (!table.hasMutableKeys(row) || findsAsSourceDoes(id, shape, twin))) {
      return false;
    }
    try {
      if (!CopyTargets.isImmutable(shape)) {
        shape.write(twin, wanted.array(), 0, wanted.size());
      }
    } catch (UnsupportedOperationException readOnlyView) {
      // It still differs, which the last pass reports.
    }
    return true;
  }

  private boolean findsAsSourceDoes(int id, ContainerShape shape, Object twin) {
    ContainerTable table = (ContainerTable) graph.table(id);
    return shape.findsAll(twin, wanted.array(), 0, wanted.size())
        || !shape.findsAll(graph.object(id), table.items(graph.row(id)), 0, wanted.size());
  }

  private boolean agrees(ContainerShape shape, Object twin) {
    if (shape.holds(twin, wanted.array(), 0, wanted.size(), scratch)) {
      return true;
    }
    boolean unordered = shape.has(ContainerShape.Trait.UNORDERED);
    if (!unordered && !CopyTargets.isView(shape) && !CopyTargets.isImmutable(shape)) {
      return false;
    }
    shape.read(twin, scratch);
    boolean same =
        scratch.size() == wanted.size()
            && entries(shape, scratch, unordered).equals(entries(shape, wanted, unordered));
    scratch.clear();
    return same;
  }

  /** Returns the items in a form that compares objects by identity and values by equality. */
  private Object entries(ContainerShape shape, Items items, boolean unordered) {
    int width = shape.has(ContainerShape.Trait.MAP) ? 2 : 1;
    Collection<Object> entries = unordered ? new HashSet<>() : new ArrayList<>();
    for (int i = 0; i < items.size(); i += width) {
      entries.add(Arrays.asList(token(items.array()[i]), token(items.array()[i + width - 1])));
    }
    return entries;
  }

  private @Nullable Object token(@Nullable Object item) {
    if (item == null) {
      return null;
    }
    Shape shape = graph.types().shapeOf(item);
    return shape.isNode() || shape == Leaf.SHARED || shape == Leaf.UNKNOWN
        ? new Identity(item)
        : item;
  }
}
