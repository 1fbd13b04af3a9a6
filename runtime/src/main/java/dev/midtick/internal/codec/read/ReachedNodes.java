package dev.midtick.internal.codec.read;

import dev.midtick.internal.FieldType;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.type.Leaf;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Counts the references that a {@link TypeCheck} follows, and collects the nodes that are new. */
final class ReachedNodes {
  /** The classes that have {@link ClassBinding#unvisited} objects. */
  final ArrayDeque<ClassBinding> waiting = new ArrayDeque<>();

  /** Whether the references have been counted before, and are now checked for another type. */
  boolean isRechecking;

  private final Load load;
  private Batch batch = new Batch();

  /** The classes that have passed the check in this call of {@link #reachPlain}. */
  private final List<ClassBinding> open = new ArrayList<>();

  // By table, the run of new nodes that the batch is still to get. It ends at 0 unless it is open.
  private int[] firsts = {};
  private int[] ends = {};

  ReachedNodes(Load load) {
    this.load = load;
  }

  /** Returns the nodes that were first reached since the last call. */
  Batch takeBatch() {
    Batch taken = batch;
    batch = new Batch();
    return taken.byRows();
  }

  /** Counts a reference to a node, and returns whether it is the first. */
  boolean count(int node, Binding binding) {
    if (load.isReached(node)) {
      if (!isRechecking) {
        load.countHolder(node);
      }
      return false;
    }
    load.countHolder(node);
    batch.add(node, binding);
    return true;
  }

  /**
   * Does what {@link TypeCheck#reach} does for as long as that is plain, as it is for nearly every
   * reference. Returns the place of the first node that needs more, or {@code to}.
   */
  int reachPlain(int[] nodes, int from, int to, FieldType type) {
    if (ends.length < load.state.tables().size()) {
      firsts = new int[load.state.tables().size()];
      ends = new int[firsts.length];
    }
    int at = from;
    while ((at = reachInOpenTables(nodes, at, to)) < to) {
      int node = nodes[at];
      Binding binding = load.bindings.of(node);
      if (binding instanceof ClassBinding fields && fields.isPlainAs(type)) {
        startRun(node, fields);
      } else if (binding.shape == Leaf.VALUE && type.erasure().isInstance(load.find(node))) {
        at = skipLike(nodes, at, to, load.object(node).getClass());
      } else {
        break;
      }
    }
    for (int i = 0; i < open.size(); i++) {
      endRun(open.get(i));
      ends[open.get(i).table.index()] = 0;
    }
    open.clear();
    return at;
  }

  /** Goes on while each node has been reached before, or is the next of its table's run. */
  private int reachInOpenTables(int[] nodes, int from, int to) {
    StoredState state = load.state;
    byte[] holders = load.holders();
    int at = from;
    for (; at < to; at++) {
      int node = nodes[at];
      if (node == 0) {
        continue;
      }
      int table = state.tableIndex(node);
      int end = ends[table];
      if (holders[node] == 0 && node == end) {
        holders[node] = 1;
        ends[table] = end + 1;
      } else if (holders[node] == 0 || end == 0) {
        break;
      } else if (!isRechecking) {
        holders[node] = 2;
      }
    }
    return at;
  }

  private void startRun(int node, ClassBinding binding) {
    int table = binding.table.index();
    if (ends[table] == 0) {
      open.add(binding);
    } else {
      endRun(binding);
    }
    firsts[table] = node;
    ends[table] = node;
  }

  private void endRun(ClassBinding binding) {
    int first = firsts[binding.table.index()];
    int end = ends[binding.table.index()];
    if (first == end) {
      return;
    }
    batch.addRun(first, end, binding);
    if (binding.leadsFurther) {
      if (binding.unvisited.isEmpty()) {
        waiting.add(binding);
      }
      binding.unvisited.add(first, end);
    }
  }

  /** Passes over the leaves of one table that have objects of one class, and returns their end. */
  private int skipLike(int[] nodes, int from, int to, Class<?> type) {
    int table = load.state.tableIndex(nodes[from]);
    int at = from + 1;
    for (; at < to && load.state.tableIndex(nodes[at]) == table; at++) {
      Object leaf = load.find(nodes[at]);
      if (leaf == null || leaf.getClass() != type) {
        break;
      }
    }
    return at;
  }
}
