package dev.midtick.internal.track;

import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.Items;
import org.jspecify.annotations.Nullable;

/**
 * Lines up a container's new items with its old ones, so that an insertion or a removal costs a
 * lookup for that item alone and not for all that moved up or down.
 */
final class ItemAligner {
  private static final int NEAR = 8;
  private static final int PREFETCHED = 64;

  private final Graph graph;
  private int[] ids = {};

  ItemAligner(Graph graph) {
    this.graph = graph;
  }

  /**
   * Moves the links of {@code holder} from its {@code old} items to those of {@code now}, and
   * returns the ids of the latter in an array that the next call overwrites.
   */
  int[] align(int holder, Contents old, Items now) {
    @Nullable Object[] items = now.array();
    int size = now.size();
    ids = Refs.reserve(ids, size);
    if (old.size == 0) {
      linkAll(holder, items, size);
      return ids;
    }
    // Searching far ahead pays after a long run was removed, but must not make a shuffle quadratic.
    int farBudget = 2 * old.size;
    int next = 0;
    for (int i = 0; i < size; i++) {
      int run = Refs.sameRun(items, i, old.items, next, Math.min(size - i, old.size - next));
      System.arraycopy(old.edges, next, ids, i, run);
      next += run;
      i += run;
      if (i == size) {
        break;
      }
      Object item = items[i];
      int at = find(old, item, next, NEAR);
      if (at < 0) {
        int known = graph.size();
        ids[i] = graph.resolve(item);
        boolean moved = ids[i] != 0 && graph.size() == known;
        if (moved && farBudget > 0 && i + 1 < size) {
          at = find(old, item, next, farBudget);
          farBudget -= (at < 0 ? old.size : at) - next;
          boolean runGoesOn = at >= 0 && at + 1 < old.size && old.items[at + 1] == items[i + 1];
          at = runGoesOn ? at : -1;
        }
      }
      if (at >= 0) {
        ids[i] = old.edges[at];
        drop(holder, old, next, at);
        next = at + 1;
      } else {
        graph.unreachable().link(holder, ids[i]);
      }
    }
    drop(holder, old, next, old.size);

    return ids;
  }

  private void linkAll(int holder, @Nullable Object[] items, int size) {
    for (int i = 0; i < size; i++) {
      ids[i] = graph.resolve(items[i]);
      graph.unreachable().link(holder, ids[i]);
      // Values need no lookup, and the first hash of an object is slow.
      if (i % PREFETCHED == 0 && ids[i] != 0) {
        graph.prefetch(items, i + 1, Math.min(size, i + 1 + PREFETCHED));
      }
    }
  }

  private static int find(Contents old, @Nullable Object item, int from, int reach) {
    for (int at = from, end = Math.min(old.size, from + reach); at < end; at++) {
      if (old.items[at] == item) {
        return at;
      }
    }
    return -1;
  }

  private void drop(int holder, Contents old, int from, int to) {
    for (int at = from; at < to; at++) {
      graph.unreachable().unlink(holder, old.edges[at]);
    }
  }
}
