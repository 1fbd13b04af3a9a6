package dev.midtick.internal.copy;

import dev.midtick.internal.Kind;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How each object of a source graph is held, by id. It is good until the graph changes. */
final class IncomingLinks {
  final Graph graph;

  /** How many links point at each object. */
  final int[] holders;

  /** The objects that some final field holds, and whose twin that field may therefore dictate. */
  final boolean[] pinned;

  /** For each object, a mutable one that has it in a final field, or 0. */
  final int[] finalHolders;

  /** The objects whose fields their holder's generated code copies. */
  final boolean[] parts;

  /** The objects with values of their own to copy. */
  final List<Selection> withValues;

  private final long version;
  private @Nullable List<Selection> unpinned;

  IncomingLinks(Graph graph) {
    this.graph = graph;
    version = graph.version();
    holders = new int[graph.idLimit()];
    finalHolders = new int[graph.idLimit()];
    pinned = new boolean[graph.idLimit()];
    parts = new boolean[graph.idLimit()];
    for (Table table : graph.tables()) {
      if (table instanceof ClassTable classes) {
        countFields(classes);
      } else if (table instanceof ContainerTable containers) {
        countItems(containers);
      }
    }
    withValues =
        Selection.of(
            graph,
            shape -> !(shape instanceof ContainerShape) && !CopyTargets.isImmutable(shape),
            parts);
  }

  /** Returns the root and the objects that no final field holds. */
  List<Selection> unpinned() {
    if (unpinned == null) {
      boolean[] leftOut = pinned.clone();
      leftOut[graph.rootId()] = false;
      unpinned = Selection.of(graph, shape -> true, leftOut);
    }
    return unpinned;
  }

  boolean isCurrent() {
    return version == graph.version();
  }

  private void countFields(ClassTable table) {
    ClassShape type = table.shape();
    for (int slot = 0; slot < type.linkCount(); slot++) {
      boolean fixed = CopyTargets.isFixed(type, slot);
      boolean part = type.linkField(slot).kind() == Kind.PART && !CopyTargets.isImmutable(type);
      boolean dictates = fixed && !CopyTargets.isImmutable(type);
      for (int row = 0, rows = table.count(); row < rows; row++) {
        int id = table.edge(row, slot);
        count(id, fixed);
        if (part) {
          parts[id] = true;
        }
        if (dictates) {
          finalHolders[id] = table.id(row);
        }
      }
    }
  }

  private void countItems(ContainerTable table) {
    boolean fixed = CopyTargets.isImmutable(table.shape());
    for (int row = 0; row < table.count(); row++) {
      int[] edges = table.edges(row);
      for (int slot = 0, degree = table.degree(row); slot < degree; slot++) {
        count(edges[slot], fixed);
      }
    }
  }

  private void count(int id, boolean fixed) {
    holders[id]++;
    if (fixed) {
      pinned[id] = true;
    }
  }
}
