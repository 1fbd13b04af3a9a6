package dev.midtick.internal.track;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import java.util.Arrays;

/**
 * Finds the objects that have left a {@link Graph}, at a cost in proportion to their number.
 *
 * <p>Each object has one owner among those that link to it, so that owners form a tree below the
 * roots. Only an object whose owner let go of it can be gone, with all that it owns. They are gone
 * indeed if no link from outside leads to one of them, which a count of links tells even where they
 * form cycles. Otherwise the whole graph is searched, and owners are chosen anew.
 *
 * <p>A graph that has never lost a link needs none of this, and so keeps no owners.
 */
final class UnreachableFinder {
  private static final int ROOT = 0;
  private static final int ORPHAN = -1;
  private static final int UNCLAIMED = -2;

  // Longer chains of owners are linked lists, where following them for each link would be
  // quadratic.
  private static final int LONGEST_CHAIN = 32;

  private final Graph graph;
  private final IntStack orphans = new IntStack();
  private final IntStack gone = new IntStack();

  /** Pairs of a holder and an object that it newly links to, and could own if need be. */
  private final IntStack offers = new IntStack();

  private final EdgeVisitor disown = this::disown;
  private final EdgeVisitor claim = this::claim;
  private int[] owners = {};
  private int[] linkCounts = {};
  private int visited;
  private boolean known;
  private boolean lostLink;

  UnreachableFinder(Graph graph) {
    this.graph = graph;
  }

  /** Forgets all, for a graph that is about to be built. */
  void clear() {
    orphans.clear();
    offers.clear();
    known = false;
    lostLink = false;
  }

  void add(int id) {
    if (!known) {
      return;
    }
    owners = Refs.reserve(owners, id + 1);
    linkCounts = Refs.reserve(linkCounts, id + 1);
    owners[id] = UNCLAIMED;
    linkCounts[id] = 0;
  }

  /** Notes a new link. An id of 0 is no object. */
  void link(int holder, int id) {
    if (id == 0 || !known) {
      return;
    }
    linkCounts[id]++;
    if (owners[id] == UNCLAIMED) {
      owners[id] = holder;
    } else {
      offers.push(holder);
      offers.push(id);
    }
  }

  void unlink(int holder, int id) {
    if (!known) {
      lostLink |= id != 0;
    } else if (id != 0) {
      linkCounts[id]--;
      if (owners[id] == holder) {
        owners[id] = ORPHAN;
        orphans.push(id);
      }
    }
  }

  /** Returns the objects that are no longer reachable. The caller must remove them all. */
  IntStack collect() {
    if (!known && lostLink) {
      search();
      return gone;
    }
    for (int i = 0; i < offers.size() && !orphans.isEmpty(); i += 2) {
      if (owners[offers.get(i + 1)] == ORPHAN && isRooted(offers.get(i))) {
        owners[offers.get(i + 1)] = offers.get(i);
      }
    }
    offers.clear();
    gone.clear();
    while (!orphans.isEmpty()) {
      int id = orphans.pop();
      if (owners[id] == ORPHAN) {
        gone.push(id);
        visit(id, disown);
      }
    }
    for (int i = 0; i < gone.size(); i++) {
      if (linkCounts[gone.get(i)] != 0) {
        search();
        break;
      }
    }
    return gone;
  }

  private boolean isRooted(int id) {
    int above = id;
    for (int steps = 0; above > ROOT && steps < LONGEST_CHAIN; steps++) {
      above = owners[above];
    }
    return above == ROOT;
  }

  private void disown(int[] edges, int from, int count) {
    for (int i = from; i < from + count; i++) {
      unlink(visited, edges[i]);
    }
  }

  /** Breadth first, so that an entity's owner is its list rather than whoever aims at it. */
  private void search() {
    int limit = graph.idLimit();
    known = true;
    owners = Refs.reserve(owners, limit);
    linkCounts = Refs.reserve(linkCounts, limit);
    Arrays.fill(owners, 0, limit, UNCLAIMED);
    Arrays.fill(linkCounts, 0, limit, 0);
    IntStack queue = gone;
    queue.clear();
    visited = ROOT;
    claim(graph.roots(), 0, graph.roots().length);
    for (int i = 0; i < queue.size(); i++) {
      visit(queue.get(i), claim);
    }
    gone.clear();
    for (int id = 1; id < limit; id++) {
      if (owners[id] == UNCLAIMED && graph.isInUse(id)) {
        gone.push(id);
      }
    }
  }

  private void claim(int[] edges, int from, int count) {
    for (int i = from; i < from + count; i++) {
      int id = edges[i];
      if (id != 0 && linkCounts[id]++ == 0) {
        owners[id] = visited;
        gone.push(id);
      }
    }
  }

  private void visit(int id, EdgeVisitor visitor) {
    visited = id;
    graph.table(id).showEdges(graph.row(id), visitor);
  }
}
