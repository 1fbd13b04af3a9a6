package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.IdentityIndex;
import dev.midtick.internal.track.Table;
import org.jspecify.annotations.Nullable;

/**
 * Gives the parts of a saved state their nodes. Parts have no ids, so only their identity tells
 * that two fields hold the same one, or that it has a row of its own as well.
 */
final class PartNodes {
  private final IdentityIndex index = new IdentityIndex();

  /** The node of each object in the index, from its id 1 on. */
  private final IntStack nodes = new IntStack();

  // For each part with no row: the id of a holder, the slot in that, and the part's id in the
  // index.
  private final IntStack holders = new IntStack();
  private final IntStack slots = new IntStack();
  private final IntStack indexIds = new IntStack();
  private int first;

  boolean isNumbered() {
    return first != 0;
  }

  /** Numbers the parts that have no row, from {@code firstNode} on. */
  void number(SavedState state, int firstNode) {
    first = firstNode;
    // A part holds only primitives, so only such classes' rows can be parts too.
    for (int i = 0; i < state.tables().size(); i++) {
      if (state.tables().get(i) instanceof SavedObjects table
          && table.shape().linkCount() == 0
          && table.shape().layout().refs() == 0) {
        addRows(table);
      }
    }
    for (int i = 0; i < state.tables().size(); i++) {
      if (state.tables().get(i) instanceof SavedObjects table) {
        for (int slot = 0; slot < table.type().fields().size(); slot++) {
          if (table.type().fields().get(slot).kind() == Kind.PART) {
            addParts(table, slot);
          }
        }
      }
    }
  }

  private void addRows(SavedObjects table) {
    for (int page = 0; page < table.pageCount(); page++) {
      SavedRows rows = table.rows(page);
      for (int i = 0; i < rows.count; i++) {
        Object object = rows.objects[i];
        if (object != null) {
          index.add(object);
          nodes.push(rows.ids[i]);
        }
      }
    }
  }

  private void addParts(SavedObjects table, int slot) {
    for (int page = 0; page < table.pageCount(); page++) {
      SavedRows rows = table.rows(page);
      for (int i = 0; i < rows.count; i++) {
        Object part = table.value(page << Table.PAGE_BITS | i, slot);
        if (part != null && index.idOf(part) == 0) {
          nodes.push(first + count());
          indexIds.push(index.add(part));
          holders.push(rows.ids[i]);
          slots.push(slot);
        }
      }
    }
  }

  int count() {
    return holders.size();
  }

  int nodeOf(Object part) {
    return nodes.get(index.idOf(part) - 1);
  }

  int holder(int node) {
    return holders.get(node - first);
  }

  int slot(int node) {
    return slots.get(node - first);
  }

  @Nullable Object object(int node) {
    return index.get(indexIds.get(node - first));
  }

  void clear() {
    index.clear();
    nodes.clear();
    holders.clear();
    slots.clear();
    indexIds.clear();
    first = 0;
  }
}
