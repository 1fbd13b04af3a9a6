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
import org.jspecify.annotations.Nullable;

/** Gives the copies of containers their contents, and checks that they took them. */
final class ContainerFiller {
  // A key's hash may depend on another keyed container, which may itself need filling.
  private static final int PASSES = 4;

  private final CopyTargets targets;
  private final Graph graph;
  private final Items scratch = new Items();
  private final IntStack withMutableKeys = new IntStack();

  ContainerFiller(CopyTargets targets) {
    this.targets = targets;
    graph = targets.graph;
  }

  void fillAll() {
    IntStack keyed = new IntStack();
    IntStack views = new IntStack();
    for (Batch batch : targets.source.batches) {
      if (batch.table instanceof ContainerTable table) {
        for (int id : batch.ids) {
          if (Shapes.isView(table.shape())) {
            views.push(id);
          } else if (table.shape().isKeyed()) {
            keyed.push(id);
          } else {
            fill(id);
          }
          if (table.hasMutableKeys(graph.row(id))) {
            withMutableKeys.push(id);
          }
        }
      }
    }
    fillUntilStable(keyed);
    fillUntilStable(views);
  }

  /**
   * Refills the containers whose keys may have changed inside, though they are the same objects.
   */
  void refillKeyed() {
    fillUntilStable(withMutableKeys);
  }

  boolean hasMutableKeys() {
    return !withMutableKeys.isEmpty();
  }

  /** Fills a container unless one of its items has no copy yet. */
  void fillIfReady(int id) {
    Table table = graph.table(id);
    for (int slot = 0; slot < table.degree(graph.row(id)); slot++) {
      int item = table.edge(graph.row(id), slot);
      if (item != 0 && targets.objects[item] == null) {
        return;
      }
    }
    fill(id);
  }

  private void fillUntilStable(IntStack ids) {
    for (int pass = 1; ; pass++) {
      int changed = 0;
      for (int i = 0; i < ids.size(); i++) {
        changed = fill(ids.get(i)) ? ids.get(i) : changed;
      }
      if (changed == 0) {
        return;
      } else if (pass == PASSES) {
        throw CopyErrors.at(
            graph,
            changed,
            "",
            Shapes.isView(graph.table(changed).shape())
                ? "the copy's view shows other contents. Hold the container behind it in a saved field."
                : "the copy of this container does not take the same contents in the same order. Its keys or its"
                    + " comparator depend on something that is not copied, or a key was changed while it was inside.",
            null);
      }
    }
  }

  /** Returns whether the copy differed. */
  private boolean fill(int id) {
    ContainerTable table = (ContainerTable) graph.table(id);
    int row = graph.row(id);
    ContainerShape shape = table.shape();
    Object copy = targets.copyOf(id);
    @Nullable Object[] items = table.items(row);
    int[] edges = table.edges(row);
    @Nullable Object[] wanted = new Object[table.degree(row)];
    for (int slot = 0; slot < wanted.length; slot++) {
      wanted[slot] = edges[slot] == 0 ? items[slot] : targets.objects[edges[slot]];
    }
    if (agrees(shape, copy, wanted)
        && (!table.hasMutableKeys(row)
            || shape.findsAll(copy, wanted, 0, wanted.length)
            || !shape.findsAll(graph.object(id), items, 0, wanted.length))) {
      return false;
    }
    try {
      if (!Shapes.isImmutable(shape)) {
        shape.write(copy, wanted, 0, wanted.length);
      }
    } catch (UnsupportedOperationException readOnlyView) {
      // It still differs, which the last pass reports.
    }
    return true;
  }

  private boolean agrees(ContainerShape shape, Object copy, @Nullable Object[] wanted) {
    if (shape.holds(copy, wanted, 0, wanted.length, scratch)) {
      return true;
    }
    boolean unordered = shape.has(ContainerShape.Trait.UNORDERED);
    if (!unordered && !Shapes.isView(shape) && !Shapes.isImmutable(shape)) {
      return false;
    }
    shape.read(copy, scratch);
    boolean same =
        scratch.size() == wanted.length
            && entries(shape, scratch.array(), wanted.length)
                .equals(entries(shape, wanted, wanted.length));
    scratch.clear();
    return same;
  }

  /** Returns the items in a form that compares objects by identity and values by equality. */
  private Object entries(ContainerShape shape, @Nullable Object[] items, int size) {
    int width = shape.has(ContainerShape.Trait.MAP) ? 2 : 1;
    Collection<Object> entries =
        shape.has(ContainerShape.Trait.UNORDERED) ? new HashSet<>() : new ArrayList<>();
    for (int i = 0; i < size; i += width) {
      entries.add(Arrays.asList(token(items[i]), token(items[i + width - 1])));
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
