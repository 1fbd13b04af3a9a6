package dev.midtick.internal.codec.write;

import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells which parts are the same object. A snapshot has no ids for them, so only identity shows an
 * alias. Most have none, and a bit for each identity hash shows that without a lookup.
 */
final class PartRows {
  private static final int BITS_PER_PART = 32;
  private static final int MOST_BITS = 1 << 30;

  private final int mask;
  private final long[] once;
  private final long[] twice;
  private final IdentityHashMap<Object, Integer> nodes = new IdentityHashMap<>();

  /** Takes the objects that {@link #find} may be asked for. */
  PartRows(StoredState state, List<ClassRows> classes, Set<Object> wanted) {
    Map<StoredTable, Integer> most = new HashMap<>();
    classes.forEach(
        rows -> rows.forEachPartTable((table, n) -> most.merge(table, n, Integer::sum)));
    int parts = most.values().stream().mapToInt(Integer::intValue).sum();
    most.forEach(StoredTable::reserve);
    state.reserve(parts);
    mask = Integer.highestOneBit((int) Math.min(MOST_BITS, BITS_PER_PART * (parts + 2L))) - 1;
    once = new long[(mask + 1) / Long.SIZE];
    twice = new long[once.length];
    wanted.forEach(object -> count(System.identityHashCode(object)));
    classes.forEach(rows -> rows.countParts(this));
    for (ClassRows rows : classes) {
      if (most.containsKey(rows.table())) {
        rows.saved.forEach(
            (object, id, row) -> {
              count(System.identityHashCode(object));
              if (mayRecur(System.identityHashCode(object))) {
                nodes.put(object, id);
              }
            });
      }
    }
  }

  /** Notes one occurrence of a part with this identity hash. */
  void count(int hash) {
    int word = (hash & mask) / Long.SIZE;
    twice[word] |= once[word] & 1L << hash;
    once[word] |= 1L << hash;
  }

  /** Returns false if a part with this identity hash surely occurs only once. */
  boolean mayRecur(int hash) {
    return (twice[(hash & mask) / Long.SIZE] & 1L << hash) != 0;
  }

  /** Returns the node of a part that may recur. If it has none yet, that is {@code fresh}. */
  int nodeOf(Object part, int fresh) {
    Integer earlier = nodes.putIfAbsent(part, fresh);
    return earlier != null ? earlier : fresh;
  }

  /** Returns the node of one of the wanted objects if it is a part, and else 0. */
  int find(Object object) {
    return nodes.getOrDefault(object, 0);
  }
}
