package dev.midtick.internal.copy;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Identity;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.UnsavableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/** Gives the copies of containers their contents, and checks that they took them. */
final class ContainerFiller {
  // A key's hash or order may depend on another container, which may itself need filling. This many
  // passes in a row may leave no fewer of them differing.
  private static final int IDLE_PASSES = 3;

  private final CopyTargets targets;
  private final Graph graph;
  private final Items scratch = new Items();
  private final IntStack withMutableKeys = new IntStack();
  private final IntStack hashed = new IntStack();
  private final IntStack sorted = new IntStack();
  private final IntStack views = new IntStack();

  /** What the last {@link #tryToFill} caught. */
  private @Nullable UnsavableException thrown;

  ContainerFiller(CopyTargets targets) {
    this.targets = targets;
    graph = targets.graph;
  }

  /** Fills the containers that need no other to be filled first, and the hash containers. */
  void fillUnsorted() {
    for (Batch batch : targets.source.batches) {
      if (batch.table instanceof ContainerTable table) {
        for (int id : batch.ids) {
          if (Shapes.isView(table.shape())) {
            views.push(id);
          } else if (table.shape().has(Trait.SORTED)) {
            sorted.push(id);
          } else if (table.shape().isKeyed()) {
            hashed.push(id);
          } else {
            fill(id);
          }
          if (table.hasMutableKeys(graph.row(id))) {
            withMutableKeys.push(id);
          }
        }
      }
    }
    for (int i = 0; i < hashed.size(); i++) {
      tryToFill(hashed.get(i));
    }
  }

  /** Fills the rest, whose comparators may read any map, and checks all that have keys. */
  void fillSorted() {
    fillUntilStable(hashed, sorted, views);
  }

  boolean hasSorted() {
    return !sorted.isEmpty();
  }

  /**
   * Refills the containers whose keys may have changed inside, though they are the same objects.
   */
  void refillKeyed() {
    if (hasMutableKeys()) {
      fillUntilStable(withMutableKeys);
    }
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
    tryToFill(id);
  }

  private void fillUntilStable(IntStack... groups) {
    int fewest = Integer.MAX_VALUE;
    for (int idle = 0; ; ) {
      int count = 0;
      int last = 0;
      UnsavableException cause = null;
      for (IntStack ids : groups) {
        for (int i = 0; i < ids.size(); i++) {
          if (tryToFill(ids.get(i))) {
            count++;
            // A view may differ only because the container behind it does.
            if (last == 0 || ids != views) {
              last = ids.get(i);
              cause = thrown;
            }
          }
        }
      }
      idle = count < fewest ? 0 : idle + 1;
      fewest = Math.min(fewest, count);
      if (count == 0) {
        return;
      } else if (idle == IDLE_PASSES) {
        throw cause != null
            ? CopyErrors.causedBy(graph, last, cause)
            : CopyErrors.notFilled(graph, last);
      }
    }
  }

  /**
   * Returns whether the copy differed. A comparator may fail on a container that is still empty.
   */
  private boolean tryToFill(int id) {
    thrown = null;
    try {
      return fill(id);
    } catch (UnsavableException e) {
      thrown = e;
      return true;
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
            || shape.lostKeys(copy, wanted, 0, wanted.length) == 0
            || shape.lostKeys(graph.object(id), items, 0, wanted.length) != 0)) {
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
    boolean unordered = shape.has(Trait.UNORDERED);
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
    int width = shape.step();
    Collection<Object> entries = shape.has(Trait.UNORDERED) ? new HashSet<>() : new ArrayList<>();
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
