package dev.midtick.internal.copy;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.UnsavableException;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the copies that only a constructor can fill, such as records, from the inside out. */
final class LateBuilder {
  private final CopyTargets targets;
  private final Graph graph;
  private final ContainerFiller containers;
  private final BitSet entered = new BitSet();
  private final IntStack pending = new IntStack();

  LateBuilder(CopyTargets targets, ContainerFiller containers) {
    this.targets = targets;
    this.containers = containers;
    graph = targets.graph;
  }

  /**
   * Returns the copy of an object. If it has none yet, it is built before containers are filled.
   */
  static Object buildNow(CopyTargets targets, int id) {
    if (targets.objects[id] == null) {
      new LateBuilder(targets, new ContainerFiller(targets)).build(id);
    }
    return targets.copyOf(id);
  }

  void buildAll() {
    // Containers are filled first, since a constructor may check or copy them. One that holds an
    // object still to be built is filled again when that is done, so cycles through it are no harm.
    for (int i = 0; i < targets.builtLater.size(); i++) {
      pending.push(targets.builtLater.get(i));
      while (!pending.isEmpty()) {
        step(pending.pop());
      }
    }
  }

  /** Enters the object with a positive id, and finishes the one with a negated id. */
  private void step(int signedId) {
    int id = Math.abs(signedId);
    Table table = graph.table(id);
    boolean unbuilt = targets.objects[id] == null;
    if (signedId < 0 && unbuilt) {
      build(id);
    } else if (signedId < 0 && table instanceof ContainerTable) {
      containers.fillIfReady(id);
    } else if (signedId > 0 && !entered.get(id) && (unbuilt || table instanceof ContainerTable)) {
      entered.set(id);
      pending.push(-id);
      for (int slot = 0; slot < table.degree(graph.row(id)); slot++) {
        int child = table.edge(graph.row(id), slot);
        if (child != 0) {
          pending.push(child);
        }
      }
    }
  }

  private void build(int id) {
    Table table = graph.table(id);
    for (int slot = 0; slot < table.degree(graph.row(id)); slot++) {
      int child = table.edge(graph.row(id), slot);
      if (child != 0 && targets.objects[child] == null) {
        // Reached round a cycle through a container. Immutable objects alone cannot form one.
        build(child);
      }
    }
    @Nullable Object[] links = targets.mappedLinks(id);
    if (table.shape() instanceof ClassShape shape) {
      Object record = Objects.requireNonNull(targets.creator.create(graph, id, links));
      targets.objects[id] = record;
      adoptDefensiveCopies(id, shape, record, links);
      return;
    }
    try {
      targets.objects[id] = ((ContainerShape) table.shape()).create(graph.object(id), links);
    } catch (UnsavableException | IllegalArgumentException e) {
      throw CopyErrors.causedBy(graph, id, e);
    }
  }

  private void adoptDefensiveCopies(
      int id, ClassShape shape, Object record, @Nullable Object[] links) {
    String differing = shape.differingFinal(graph.object(id), record);
    for (int slot = 0; slot < links.length && differing == null; slot++) {
      Object kept = shape.link(record, slot);
      int child = graph.table(id).edge(graph.row(id), slot);
      if (kept == links[slot]) {
        continue;
      }
      if (child != 0
          && targets.source.holders[child] == 1
          && kept != null
          && graph.types().shapeOf(kept) == graph.table(child).shape()) {
        targets.objects[child] = kept;
      } else if (child != 0 || !Objects.equals(kept, links[slot])) {
        differing = shape.linkField(slot).name();
      }
    }
    if (differing != null) {
      throw CopyErrors.at(
          graph,
          id,
          differing,
          "the record's constructor does not keep what it is given."
              + " Make it store an equal value, and no copy of an object that is also held elsewhere.",
          null);
    }
  }
}
