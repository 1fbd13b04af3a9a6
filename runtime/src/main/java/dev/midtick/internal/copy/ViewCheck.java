package dev.midtick.internal.copy;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ContainerShape;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which views in a source graph may be showing another of its containers. */
final class ViewCheck {
  private final SourceIndex source;
  private final boolean exist;
  private @Nullable Set<Long> containerSignatures;

  ViewCheck(SourceIndex source) {
    this.source = source;
    exist = source.graph.tables().stream().anyMatch(table -> Shapes.isView(table.shape()));
  }

  /** Returns whether the graph may have views. */
  boolean exist() {
    return exist;
  }

  /**
   * Returns whether a view cannot be showing another container of the graph, because none holds the
   * same items. Only then is a wrapper around a new container an equal copy of it.
   */
  boolean isDetached(int viewId) {
    if (containerSignatures == null) {
      containerSignatures = new HashSet<>();
      for (Batch batch : source.batches) {
        if (batch.shape() instanceof ContainerShape shape
            && !Shapes.isView(shape)
            && !Shapes.isImmutable(shape)) {
          addSignatures(batch, shape.has(Trait.MAP), containerSignatures);
        }
      }
    }
    Graph graph = source.graph;
    return !containerSignatures.contains(signature(graph.table(viewId), graph.row(viewId), 0, 1));
  }

  private static void addSignatures(Batch batch, boolean isMap, Set<Long> signatures) {
    for (int row : batch.rows) {
      signatures.add(signature(batch.table, row, 0, 1));
      if (isMap) {
        signatures.add(signature(batch.table, row, 0, 2));
        signatures.add(signature(batch.table, row, 1, 2));
      }
    }
  }

  /** Returns a hash of the number and the identities of some items, in any order. */
  private static long signature(Table table, int row, int first, int step) {
    long sum = 0;
    for (int slot = first; slot < table.degree(row); slot += step) {
      sum += (1L << 32) + System.identityHashCode(table.link(row, slot));
    }
    return sum;
  }
}
