package dev.midtick.internal.codec.read;

import dev.midtick.internal.array.IntStack;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Some nodes of a file, sorted by what has to be done for them. */
final class Batch {
  final IntStack all;
  final Map<ClassBinding, IntStack> objects = new LinkedHashMap<>();
  final IntStack containers = new IntStack();
  final IntStack blobs = new IntStack();

  private @Nullable IntStack[] byTable = {};

  private final boolean isWhole;

  /** Takes the number of nodes in the file if it is likely to get them all, and else 0. */
  Batch(int capacity) {
    all = new IntStack(capacity);
    isWhole = capacity > 0;
  }

  void add(int node, Binding binding) {
    addRun(node, node + 1, binding);
  }

  /** Adds the nodes from {@code first} up to {@code end}, which are of one table. */
  void addRun(int first, int end, Binding binding) {
    all.pushRange(first, end);
    nodesOf(binding).pushRange(first, end);
  }

  private IntStack nodesOf(Binding binding) {
    if (!(binding instanceof ClassBinding fields)) {
      return binding.table.form().hasItems() ? containers : blobs;
    }
    int table = binding.table.index();
    if (table >= byTable.length) {
      byTable = Arrays.copyOf(byTable, 2 * table + 1);
    }
    IntStack nodes = byTable[table];
    if (nodes == null) {
      nodes = new IntStack(isWhole ? binding.table.count() : 0);
      byTable[table] = nodes;
      objects.put(fields, nodes);
    }
    return nodes;
  }
}
