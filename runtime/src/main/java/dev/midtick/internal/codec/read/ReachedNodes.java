package dev.midtick.internal.codec.read;

import dev.midtick.internal.FieldType;
import dev.midtick.internal.type.Leaf;
import java.util.ArrayDeque;

/** Counts the references that a {@link TypeCheck} follows, and collects the nodes that are new. */
final class ReachedNodes {
  /** The classes that have {@link ClassBinding#unvisited} objects. */
  final ArrayDeque<ClassBinding> waiting = new ArrayDeque<>();

  /** Whether the references have been counted before, and are now checked for another type. */
  boolean isRechecking;

  private final Load load;
  private Batch batch = new Batch();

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
    int at = from;
    while (at < to) {
      int node = nodes[at];
      if (node == 0) {
        at++;
        continue;
      }
      Binding binding = load.bindings.of(node);
      if (binding instanceof ClassBinding fields && fields.isPlainAs(type)) {
        if (load.isReached(node)) {
          count(nodes[at++], fields);
        } else {
          at = reachRun(nodes, at, to, fields);
        }
      } else if (binding.shape == Leaf.VALUE && type.erasure().isInstance(load.find(node))) {
        at = skipLike(nodes, at, to, load.object(node).getClass());
      } else {
        break;
      }
    }
    return at;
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

  /** Reaches new objects of one class in the order of their rows, and returns where they end. */
  private int reachRun(int[] nodes, int from, int to, ClassBinding binding) {
    int first = nodes[from];
    int end = first;
    int at = from;
    for (int tableEnd = binding.table.node(0) + binding.table.count(); at < to; at++) {
      if (nodes[at] == end && end < tableEnd && !load.isReached(end)) {
        end++;
      } else if (nodes[at] != 0) {
        break;
      }
    }
    load.countFirstHolders(first, end);
    batch.addRun(first, end, binding);
    if (binding.leadsFurther) {
      if (binding.unvisited.isEmpty()) {
        waiting.add(binding);
      }
      binding.unvisited.add(first, end);
    }
    return at;
  }
}
