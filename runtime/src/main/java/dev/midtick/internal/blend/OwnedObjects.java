package dev.midtick.internal.blend;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds, in the middle of a tick, what belongs to one object: the objects that it alone held when
 * the tick began, and the new ones that it leads to. It costs in proportion to their number.
 */
final class OwnedObjects {
  private final Graph graph;
  private final List<Object> pending = new ArrayList<>();
  private final Items items = new Items();

  /** By id, how many links this search has met. The ids that are not 0 are in {@link #met}. */
  private int[] linksMet = {};

  private final IntStack met = new IntStack();
  private boolean hasLinkCounts;

  OwnedObjects(Graph graph) {
    this.graph = graph;
  }

  /** Notes that the graph has been tracked again, or searched. */
  void forget() {
    hasLinkCounts = false;
  }

  /** Offers {@code owner} and all that is its own to {@code enter}, which may refuse to go on. */
  void search(Object owner, Predicate<Object> enter) {
    pending.add(owner);
    while (!pending.isEmpty()) {
      Object object = pending.remove(pending.size() - 1);
      if (enter.test(object)) {
        addNew(object);
        addOld(graph.idOf(object));
      }
    }
    while (!met.isEmpty()) {
      linksMet[met.pop()] = 0;
    }
  }

  private void addNew(Object holder) {
    Shape shape = graph.types().nearestShapeOf(holder);
    if (shape instanceof ClassShape type) {
      for (int slot = 0; slot < type.linkCount(); slot++) {
        if (type.linkField(slot).leadsToBlend()) {
          addIfNew(type.link(holder, slot));
        }
      }
    } else if (shape instanceof ContainerShape container) {
      container.read(holder, items);
      for (int slot = 0; slot < items.size(); slot++) {
        addIfNew(items.array()[slot]);
      }
      items.clear();
    }
  }

  private void addIfNew(@Nullable Object object) {
    if (object != null && graph.idOf(object) == 0) {
      pending.add(object);
    }
  }

  private void addOld(int holder) {
    if (holder == 0) {
      return;
    }
    Table table = graph.table(holder);
    for (int slot = 0; slot < table.degree(graph.row(holder)); slot++) {
      int id = table.edge(graph.row(holder), slot);
      if (id != 0 && isLastLinkTo(id)) {
        pending.add(graph.object(id));
      }
    }
  }

  private boolean isLastLinkTo(int id) {
    if (!hasLinkCounts) {
      hasLinkCounts = true;
      graph.reachability().run(met); // Still empty, so nothing is blocked.
      linksMet = Refs.reserve(linksMet, graph.idLimit());
    }
    if (linksMet[id] == 0) {
      met.push(id);
    }
    return ++linksMet[id] == graph.reachability().linkCount(id);
  }
}
