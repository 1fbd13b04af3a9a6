package dev.midtick.internal.copy;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;

/** Writes a source graph into the objects that were chosen as its copies. */
final class CopyPlan {
  final CopyTargets targets;

  private final Graph graph;
  private final ContainerFiller containers;
  private final Rehasher rehasher;

  CopyPlan(CopyTargets targets) {
    this.targets = targets;
    graph = targets.graph;
    containers = new ContainerFiller(targets);
    rehasher = new Rehasher(targets);
  }

  /** Gives the copies the source's links, values and contents. */
  void apply() {
    if (targets.rootFinalsDiffer) {
      int root = graph.rootId();
      ConstructorBypass.copyFinals(
          (ClassShape) graph.table(root).shape(), graph.object(root), targets.copyOf(root));
    }
    writeFields();
    if (!targets.builtLater.isEmpty()) {
      try {
        new LateBuilder(targets, containers).buildAll();
      } finally {
        targets.creator.restoreStatics();
      }
      for (CopyBatch batch : targets.batches) {
        batch.forgetCopies();
      }
      writeFields();
    }
    containers.fillUnsorted();
    targets.source.arrayViews().requireSame(new ArrayViews(targets.source, targets::copyOf), graph);
    rehasher.rehashAll();
    containers.fillSorted();
    if (containers.hasSorted()) {
      // A key's hash may depend on a sorted container.
      rehasher.rehashAll();
    }
  }

  /** Puts keys where lookups find them, after the values inside the keys were copied again. */
  void placeKeys() {
    rehasher.rehashAll();
    containers.refillKeyed();
  }

  /** Returns whether {@link #placeKeys} may have work to do. */
  boolean placesKeys() {
    return containers.hasMutableKeys()
        || graph.tables().stream()
            .anyMatch(
                table -> table.shape() instanceof ClassShape type && Shapes.isHashTable(type));
  }

  private void writeFields() {
    for (CopyTargets.Forced forced : targets.forced) {
      Table table = graph.table(forced.holder());
      ClassShape type = (ClassShape) table.shape();
      Object holder = targets.copyOf(forced.holder());
      Object target = targets.mapped(table, graph.row(forced.holder()), forced.slot());
      if (type.linkField(forced.slot()).isSettable()) {
        type.linkOwner(forced.slot()).setLink(holder, forced.slot(), target);
      } else {
        ConstructorBypass.set(type.linkField(forced.slot()), holder, target);
      }
    }
    for (CopyBatch batch : targets.batches) {
      batch.link();
      batch.copyValues();
    }
  }
}
