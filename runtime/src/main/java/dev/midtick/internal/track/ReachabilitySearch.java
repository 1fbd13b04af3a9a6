package dev.midtick.internal.track;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import java.util.Arrays;

/**
 * Finds what the roots of a {@link Graph} reach, breadth first. It follows edges, and touches none
 * of the objects.
 */
public final class ReachabilitySearch {
  /** The parent of a root. */
  static final int ROOT = 0;

  /** The parent of an object that was not reached. */
  static final int NONE = -2;

  /** By id, the object from which each was first reached. */
  int[] parents = {};

  /** By id, how many links lead to each from the objects that were reached. */
  int[] linkCounts = {};

  private final Graph graph;
  private final IntStack queue = new IntStack();
  private final EdgeVisitor reach = this::reach;
  private int visited;

  ReachabilitySearch(Graph graph) {
    this.graph = graph;
  }

  /** Finds all that the roots reach without entering one of the {@code blocked} objects. */
  public void run(IntStack blocked) {
    int limit = graph.idLimit();
    reserve(limit);
    Arrays.fill(parents, 0, limit, NONE);
    Arrays.fill(linkCounts, 0, limit, 0);
    // Only the first link to an object enters it.
    linkCounts[0] = 1;
    for (int i = 0; i < blocked.size(); i++) {
      linkCounts[blocked.get(i)] = 1;
    }
    visited = ROOT;
    reach(graph.roots(), 0, graph.roots().length);
    for (int i = 0; i < queue.size(); i++) {
      visited = queue.get(i);
      graph.table(visited).showEdges(graph.row(visited), reach);
    }
    queue.clear();
  }

  /** Returns whether the last run reached the object with this id. */
  public boolean reached(int id) {
    return parents[id] != NONE;
  }

  /** Returns how many links to the object with this id the last run found. */
  public int linkCount(int id) {
    return linkCounts[id];
  }

  void reserve(int idLimit) {
    if (parents.length < idLimit) {
      parents = Refs.reserve(parents, idLimit);
      linkCounts = Refs.reserve(linkCounts, idLimit);
    }
  }

  private void reach(int[] edges, int from, int count) {
    for (int i = from; i < from + count; i++) {
      int id = edges[i];
      if (linkCounts[id]++ == 0) {
        parents[id] = visited;
        queue.push(id);
      }
    }
  }
}
