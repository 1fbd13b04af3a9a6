package dev.midtick.internal.track;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import java.util.Arrays;

/**
 * Finds what the roots of a {@link Graph} reach. It follows ids, and touches none of the objects.
 */
public final class ReachabilitySearch {
  private final Graph graph;
  private final IntStack pending = new IntStack();
  private final EdgeVisitor reach = this::reach;
  private byte[] marks = {};

  private static final byte REACHED = 1;
  private static final byte BLOCKED = 2;

  ReachabilitySearch(Graph graph) {
    this.graph = graph;
  }

  /** Marks all that the roots reach without entering one of the {@code blocked} objects. */
  public void run(IntStack blocked) {
    int limit = graph.idLimit();
    if (marks.length < limit) {
      marks = new byte[Refs.grow(marks.length, limit)];
    }
    Arrays.fill(marks, 0, limit, (byte) 0);
    marks[0] = BLOCKED;
    for (int i = 0; i < blocked.size(); i++) {
      marks[blocked.get(i)] = BLOCKED;
    }
    reach(graph.roots(), 0, graph.roots().length);
    while (!pending.isEmpty()) {
      int id = pending.pop();
      graph.table(id).showEdges(graph.row(id), reach);
    }
  }

  /** Returns whether the last run reached the object with this id. */
  public boolean reached(int id) {
    return marks[id] == REACHED;
  }

  private void reach(int[] edges, int from, int count) {
    for (int i = from; i < from + count; i++) {
      int id = edges[i];
      if (marks[id] == 0) {
        marks[id] = REACHED;
        pending.push(id);
      }
    }
  }
}
