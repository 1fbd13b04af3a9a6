package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.UnsavableException;
import java.util.List;

/** Writes a source graph into its twins, and again for as long as neither side changes shape. */
final class CopyPlan {
  private final CopyTargets twins;
  private final Graph graph;
  private final ContainerFiller containers;
  private final Rehasher rehasher;
  private List<Batch> batches = List.of();

  CopyPlan(CopyTargets twins) {
    this.twins = twins;
    graph = twins.graph;
    containers = new ContainerFiller(twins);
    rehasher = new Rehasher(twins);
  }

  Object twin(int id) {
    return twins.twin(id);
  }

  CopyTargets twins() {
    return twins;
  }

  /** Gives the twins the source's links, values and contents. */
  void apply() {
    if (twins.rootFinalsDiffer) {
      int root = graph.rootId();
      ConstructorBypass.copyFinals(
          (ClassShape) graph.table(root).shape(), graph.object(root), twin(root));
    }
    linkAndCopy();
    if (!twins.builtLater.isEmpty()) {
      try {
        new LateBuilder(twins, containers).buildAll();
      } finally {
        twins.creator.restoreStatics();
      }
      linkAndCopy();
    }
    containers.fillAll();
    rehasher.rehashAll();
  }

  /** Copies the values alone. */
  void repeat() {
    copyValues();
    containers.refillKeyed();
    rehasher.rehashAll();
  }

  private void linkAndCopy() {
    for (Table table : graph.tables()) {
      if (table instanceof ClassTable classes && !CopyTargets.isImmutable(table.shape())) {
        link(classes);
      }
    }
    for (CopyTargets.Forced forced : twins.forced) {
      Table table = graph.table(forced.holder());
      Field field = ((ClassShape) table.shape()).linkField(forced.slot());
      ConstructorBypass.set(
          field,
          twin(forced.holder()),
          twins.mapped(table, graph.row(forced.holder()), forced.slot()));
    }
    batches = Batch.of(twins.incoming.withValues, twins);
    copyValues();
  }

  private void link(ClassTable table) {
    ClassShape shape = table.shape();
    for (int slot = 0; slot < shape.linkCount(); slot++) {
      ClassAccessor code = shape.linkOwner(slot);
      int rows = shape.linkField(slot).isFinal() ? 0 : table.count();
      for (int row = 0; row < rows; row++) {
        if (table.id(row) != 0) {
          code.setLink(twin(table.id(row)), slot, twins.mapped(table, row, slot));
        }
      }
    }
  }

  private void copyValues() {
    for (int b = 0; b < batches.size(); b++) {
      Batch batch = batches.get(b);
      if (batch.shape() instanceof ClassShape shape) {
        for (ClassAccessor slice : shape.slices()) {
          slice.copy(batch.sources(), batch.twins(), batch.ids().length);
        }
      } else {
        copyBlobs(batch, (BlobShape) batch.shape());
      }
    }
  }

  private void copyBlobs(Batch batch, BlobShape shape) {
    for (int i = 0; i < batch.ids().length; i++) {
      try {
        if (!twins.whole.get(batch.ids()[i])) {
          shape.copy(batch.sources()[i], batch.twins()[i]);
        }
      } catch (UnsavableException e) {
        throw CopyErrors.at(graph, batch.ids()[i], "", String.valueOf(e.getMessage()), e);
      }
    }
  }
}
