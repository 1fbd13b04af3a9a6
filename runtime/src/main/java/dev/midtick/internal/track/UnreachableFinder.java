package dev.midtick.internal.track;

import dev.midtick.internal.array.IntStack;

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
  private static final int ROOT = ReachabilitySearch.ROOT;
  private static final int ORPHAN = -1;
  private static final int UNCLAIMED = ReachabilitySearch.NONE;

  // Longer chains of owners are linked lists, where following them for each link would be
  // quadratic.
  private static final int LONGEST_CHAIN = 32;

  private final Graph graph;
  private final IntStack orphans = new IntStack();
  private final IntStack gone = new IntStack();

  /** Pairs of a holder and an object that it newly links to, and could own if need be. */
  private final IntStack offers = new IntStack();

  private final EdgeVisitor disown = this::disown;

  /** The result of the last search, kept up to date since. An object's parent is its owner. */
  private final ReachabilitySearch tree;

  private int visited;
  private boolean known;
  private boolean lostLink;

  UnreachableFinder(Graph graph) {
    this.graph = graph;
    tree = new ReachabilitySearch(graph);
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
    tree.reserve(id + 1);
    tree.parents[id] = UNCLAIMED;
    tree.linkCounts[id] = 0;
  }

  /** Notes a new link. An id of 0 is no object. */
  void link(int holder, int id) {
    if (id == 0 || !known) {
      return;
    }
    tree.linkCounts[id]++;
    if (tree.parents[id] == UNCLAIMED) {
      tree.parents[id] = holder;
    } else {
      offers.push(holder);
      offers.push(id);
    }
  }

  void unlink(int holder, int id) {
    if (!known) {
      lostLink |= id != 0;
    } else if (id != 0) {
      tree.linkCounts[id]--;
      if (tree.parents[id] == holder) {
        tree.parents[id] = ORPHAN;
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
      if (tree.parents[offers.get(i + 1)] == ORPHAN && isRooted(offers.get(i))) {
        tree.parents[offers.get(i + 1)] = offers.get(i);
      }
    }
    offers.clear();
    gone.clear();
    while (!orphans.isEmpty()) {
      int id = orphans.pop();
      if (tree.parents[id] == ORPHAN) {
        gone.push(id);
        visited = id;
        graph.table(id).showEdges(graph.row(id), disown);
      }
    }
    for (int i = 0; i < gone.size(); i++) {
      if (tree.linkCounts[gone.get(i)] != 0) {
        search();
        break;
      }
    }
    return gone;
  }

  private boolean isRooted(int id) {
    int above = id;
    for (int steps = 0; above > ROOT && steps < LONGEST_CHAIN; steps++) {
      above = tree.parents[above];
    }
    return above == ROOT;
  }

  private void disown(int[] edges, int from, int count) {
    for (int i = from; i < from + count; i++) {
      unlink(visited, edges[i]);
    }
  }

  /** The search is breadth first, so an entity's owner is its list and not whoever aims at it. */
  private void search() {
    known = true;
    gone.clear();
    tree.run(gone);
    for (int id = 1; id < graph.idLimit(); id++) {
      if (!tree.reached(id) && graph.isInUse(id)) {
        gone.push(id);
      }
    }
  }
}
