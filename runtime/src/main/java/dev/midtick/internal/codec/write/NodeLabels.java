package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes that tell nodes apart: by their contents, and on request by their surroundings. After
 * that, nodes with equal labels can be swapped without changing the state.
 */
final class NodeLabels {
  /** How many links a difference travels in one refinement. */
  private static final int REACH = 8;

  /** Beyond this many edges visited, look-alikes that refer to each other stay in any order. */
  private static final long MOST_STEPS = 20_000_000;

  private final StoredState state;
  private long[] labels = {};
  private long[] next = {};
  private long steps;

  private record Edge(int from, long place, int to) {}

  /** Nodes that have no rank and are joined by links, with all the edges that touch them. */
  private static final class Group {
    final List<Integer> nodes = new ArrayList<>();
    final List<Edge> edges = new ArrayList<>();
    long label;
  }

  NodeLabels(StoredState state) {
    this.state = state;
  }

  long of(int node) {
    if (labels.length == 0) {
      labels = new long[state.limit()];
    }
    if (labels[node] == 0 && node != 0) {
      labels[node] = ofContents(node);
    }
    return labels[node];
  }

  private long ofContents(int node) {
    StoredTable table = state.table(node);
    int row = state.row(node);
    long hash = table.name().hashCode();
    for (Column column : table.columns()) {
      if (column.isList()) {
        Object list = column.list(row);
        int length = PrimitiveArrays.length(list);
        hash = Hashes.mix(hash, length);
        for (int i = 0; !column.holdsNodes() && i < length; i++) {
          hash = Hashes.mix(hash, PrimitiveArrays.bits(list, i));
        }
      } else if (!column.holdsNodes()) {
        hash = Hashes.mix(hash, column.cell(row));
      }
    }
    return Hashes.mix(hash, 1);
  }

  boolean areRefined() {
    return next.length > 0;
  }

  /** Refines the labels of the nodes that have no rank yet. */
  void refine(int[] ranks, IntFunction<@Nullable Entries> unordered) {
    next = new long[ranks.length];
    List<Edge> edges = new ArrayList<>();
    for (StoredTable table : state.tables()) {
      for (int row = 0; row < table.count(); row++) {
        int node = table.node(row);
        labels[node] = Hashes.mix(of(node), ranks[node]);
        addEdges(node, unordered.apply(node), ranks, edges);
      }
    }
    // Equal values are one node, so holding the same one joins nothing.
    IntPredicate isFree =
        node -> node != 0 && ranks[node] == 0 && !state.table(node).form().isLeaf();
    Collection<Group> groups = groupsOf(edges, isFree);
    Map<Long, Integer> twins = new HashMap<>();
    for (Group group : groups) {
      untie(group);
      long number = twins.merge(group.label, 1, Integer::sum);
      group.nodes.forEach(node -> labels[node] = Hashes.mix(labels[node] + group.label, number));
    }
  }

  private void addEdges(int node, @Nullable Entries entries, int[] ranks, List<Edge> edges) {
    if (entries == null) {
      int[] slot = {0};
      state
          .table(node)
          .forEachChild(
              state.row(node),
              child -> {
                slot[0]++;
                if (child != 0 && (ranks[node] == 0 || ranks[child] == 0)) {
                  edges.add(new Edge(node, slot[0], child));
                }
              });
      return;
    }
    for (int entry = 0; entry < entries.count(); entry++) {
      edges.add(new Edge(node, Hashes.mix(-1, entries.bits(entry)), entries.key(entry)));
      if (entries.value(entry) != 0) {
        edges.add(new Edge(node, -2, entries.value(entry)));
        edges.add(new Edge(entries.key(entry), ~labels[node], entries.value(entry)));
      }
    }
  }

  private Collection<Group> groupsOf(List<Edge> edges, IntPredicate isFree) {
    int[] leaders = IntStream.range(0, labels.length).toArray();
    for (Edge edge : edges) {
      if (isFree.test(edge.from) && isFree.test(edge.to)) {
        leaders[leaderOf(edge.from, leaders)] = leaderOf(edge.to, leaders);
      }
    }
    Map<Integer, Group> groups = new HashMap<>();
    BitSet listed = new BitSet();
    for (Edge edge : edges) {
      Group group = null;
      for (int node : new int[] {edge.from, edge.to}) {
        if (isFree.test(node)) {
          group = groups.computeIfAbsent(leaderOf(node, leaders), unused -> new Group());
          if (!listed.get(node)) {
            listed.set(node);
            group.nodes.add(node);
          }
        }
      }
      if (group != null) {
        group.edges.add(edge);
      }
    }
    return groups.values();
  }

  private static int leaderOf(int node, int[] leaders) {
    int at = node;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }

  /** Spreads differences until none is new, marks one of the nodes that still tie, and repeats. */
  private void untie(Group group) {
    int distinct = 0;
    do {
      spread(group);
      group.nodes.sort(Comparator.comparingLong(node -> labels[node]));
      int[] ties =
          IntStream.range(1, group.nodes.size())
              .filter(i -> labels[group.nodes.get(i)] == labels[group.nodes.get(i - 1)])
              .toArray();
      if (ties.length == 0) {
        break;
      } else if (group.nodes.size() - ties.length == distinct) {
        labels[group.nodes.get(ties[0])]++;
      }
      distinct = group.nodes.size() - ties.length;
      steps += (long) REACH * group.edges.size();
    } while (steps < MOST_STEPS);
    group.label = group.nodes.stream().mapToLong(node -> labels[node]).sum();
  }

  private void spread(Group group) {
    for (int round = 0; round < Math.min(REACH, group.nodes.size()); round++) {
      for (Edge edge : group.edges) {
        next[edge.from] += Hashes.mix(edge.place, labels[edge.to]);
        next[edge.to] += Hashes.mix(labels[edge.from], edge.place);
      }
      for (int node : group.nodes) {
        labels[node] = Hashes.mix(labels[node], next[node]);
        next[node] = 0;
      }
    }
  }
}
