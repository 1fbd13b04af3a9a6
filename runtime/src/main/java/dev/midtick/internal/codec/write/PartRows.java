package dev.midtick.internal.codec.write;

import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.track.IdentityIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives parts their nodes. A snapshot has no ids for them, so only identity shows an alias. */
final class PartRows {
  private final StoredState state;
  private final IdentityIndex index;

  /** The node of each object in the index, by its id there. */
  private final int[] nodes;

  PartRows(Draft draft, List<ClassRows> classes) {
    state = draft.state;
    Map<StoredTable, Integer> most = new HashMap<>();
    classes.forEach(
        rows -> rows.forEachPartTable((table, n) -> most.merge(table, n, Integer::sum)));
    int parts = most.values().stream().mapToInt(Integer::intValue).sum();
    nodes = new int[1 + parts + most.keySet().stream().mapToInt(StoredTable::count).sum()];
    index = new IdentityIndex(nodes.length);
    most.forEach(StoredTable::reserve);
    state.reserve(parts);
    for (ClassRows rows : classes) {
      if (most.containsKey(rows.table())) {
        rows.saved.forEach((object, id, row) -> nodes[index.add(object)] = id);
      }
    }
  }

  /** Returns the node of a part, which is a new row of {@code table} if it had none. */
  int nodeOf(Object part, StoredTable table) {
    int id = index.add(part);
    if (nodes[id] == 0) {
      nodes[id] = state.add(table);
    }
    return nodes[id];
  }

  /** Returns the node of an object of a part's class, or 0. */
  int find(Object object) {
    return nodes[index.idOf(object)];
  }
}
