package dev.midtick.internal.codec.read;

import dev.midtick.internal.array.IntStack;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Some nodes of a file, sorted by what has to be done for them. */
final class Batch {
  final NodeRuns all = new NodeRuns();
  final Map<ClassBinding, NodeRuns> objects = new LinkedHashMap<>();
  final IntStack containers = new IntStack();
  final IntStack blobs = new IntStack();

  private @Nullable NodeRuns[] byTable = {};

  void add(int node, Binding binding) {
    if (binding instanceof ClassBinding fields) {
      addRun(node, node + 1, fields);
    } else {
      all.add(node, node + 1);
      (binding.table.form().hasItems() ? containers : blobs).push(node);
    }
  }

  /** Adds the nodes from {@code first} up to {@code end}, which are of one class. */
  void addRun(int first, int end, ClassBinding binding) {
    all.add(first, end);
    int table = binding.table.index();
    NodeRuns nodes = table < byTable.length ? byTable[table] : null;
    (nodes != null ? nodes : addClass(binding)).add(first, end);
  }

  private NodeRuns addClass(ClassBinding binding) {
    int table = binding.table.index();
    if (table >= byTable.length) {
      byTable = Arrays.copyOf(byTable, 2 * table + 1);
    }
    NodeRuns nodes = new NodeRuns();
    byTable[table] = nodes;
    objects.put(binding, nodes);
    return nodes;
  }

  /** Puts the objects of each class in the order of their rows, and returns this batch. */
  Batch byRows() {
    objects.values().forEach(NodeRuns::sort);
    return this;
  }
}
