package dev.midtick.internal.copy;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the objects that are in the same place in two graphs. An object may be in several places,
 * so a list or a final field, which probably owns it, counts before a field that can be pointed
 * elsewhere, such as a target.
 */
final class PositionMatcher {
  private final Graph from;
  private final Graph to;
  private final int[] partners;
  private final IntStack owned = new IntStack();
  private final IntStack pointedAt = new IntStack();

  PositionMatcher(Graph from, Graph to) {
    this.from = from;
    this.to = to;
    partners = new int[to.idLimit()];
  }

  /** Returns, for each id of the second graph, the id of its partner in the first, or 0. */
  int[] match() {
    offer(owned, from.rootId(), to.rootId());
    int nextOwned = 0;
    int nextPointedAt = 0;
    while (nextOwned < owned.size() || nextPointedAt < pointedAt.size()) {
      if (nextOwned < owned.size()) {
        visit(owned.get(nextOwned++), owned.get(nextOwned++));
      } else {
        visit(pointedAt.get(nextPointedAt++), pointedAt.get(nextPointedAt++));
      }
    }
    return partners;
  }

  private static void offer(IntStack queue, int start, int end) {
    if (start != 0 && end != 0) {
      queue.push(start);
      queue.push(end);
    }
  }

  private void visit(int start, int end) {
    Table a = from.table(start);
    Table b = to.table(end);
    if (partners[end] != 0) {
      return;
    }
    if (b.shape() instanceof ClassShape shape && a.shape() == shape) {
      partners[end] = start;
      CollectionLayout layout = shape.backing();
      boolean isTable = Shapes.isHashTable(shape);
      if (layout != null && isTable) {
        visitTable(shape, layout, from.object(start), to.object(end));
      }
      for (int slot = 0; slot < shape.linkCount(); slot++) {
        int child = b.edge(to.row(end), slot);
        Field field = shape.linkField(slot);
        boolean byKey =
            isTable && child != 0 && field.isBacking() && to.table(child) instanceof ContainerTable;
        if (field.leadsToBlend() && child != 0 && !byKey) {
          boolean owns = field.isFinal() || to.table(child) instanceof ContainerTable;
          offer(owns ? owned : pointedAt, a.edge(from.row(start), slot), child);
        }
      }
    } else if (a instanceof ContainerTable first && b instanceof ContainerTable second) {
      partners[end] = start;
      visitItems(first, from.row(start), second, to.row(end));
    }
  }

  /** Pairs the entries of two of a library's hash tables by their keys, wherever they are kept. */
  private void visitTable(ClassShape shape, CollectionLayout layout, Object start, Object end) {
    Map<Object, Object> before = entries(shape, layout, start);
    entries(shape, layout, end)
        .forEach(
            (key, item) -> {
              Object partner = before.get(key);
              if (partner != null) {
                offer(owned, from.idOf(partner), to.idOf(item));
              }
            });
  }

  /** Returns the objects in a table by their keys: a map's values, or else the keys themselves. */
  private static Map<Object, Object> entries(
      ClassShape shape, CollectionLayout layout, Object table) {
    Map<Object, Object> entries = new LinkedHashMap<>();
    Object keys = arrayIn(shape, layout.elements(), table);
    Object values = arrayIn(shape, layout.values(), table);
    if (keys != null && (values instanceof Object[] ? values : keys) instanceof Object[] items) {
      for (int slot = 0; slot < items.length; slot++) {
        if (items[slot] != null) {
          entries.put(
              keys instanceof Object[] objects ? objects[slot] : PrimitiveArrays.bits(keys, slot),
              items[slot]);
        }
      }
    }
    return entries;
  }

  private static @Nullable Object arrayIn(ClassShape shape, @Nullable Field field, Object table) {
    return field == null ? null : shape.link(table, field.column());
  }

  /** A map's entries and a hash set's members have no position but their key. */
  private void visitItems(ContainerTable a, int aRow, ContainerTable b, int bRow) {
    int width = b.shape().has(Trait.MAP) ? 2 : 1;
    boolean unordered = b.shape().has(Trait.UNORDERED);
    Map<@Nullable Object, Integer> slotsByKey = new HashMap<>();
    for (int slot = 0; (width == 2 || unordered) && slot < a.degree(aRow); slot += width) {
      slotsByKey.put(a.link(aRow, slot), slot);
    }
    for (int slot = 0; slot < b.degree(bRow); slot += width) {
      boolean byPosition = !unordered && (width == 1 || b.edge(bRow, slot) != 0);
      int match = slotsByKey.isEmpty() ? -1 : slotsByKey.getOrDefault(b.link(bRow, slot), -1);
      match = match < 0 && byPosition ? slot : match;
      for (int half = 0; match >= 0 && half < width && match + half < a.degree(aRow); half++) {
        offer(owned, a.edge(aRow, match + half), b.edge(bRow, slot + half));
      }
    }
  }
}
