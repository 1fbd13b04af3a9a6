package dev.midtick.internal.codec.read;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.type.AdaptedContainer;
import dev.midtick.internal.type.ContainerShape;
import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Builds the objects that take their contents as they are created, from the inside out. */
final class LateBuilder {
  private final Load load;
  private final StoredState state;
  private final Constructors constructors;
  private final Creator creator;
  private final ContainerFiller containers;
  private final BitSet entered = new BitSet();
  private final BitSet underWay = new BitSet();
  private final IntStack path = new IntStack();

  LateBuilder(Load load, Constructors constructors, Creator creator, ContainerFiller containers) {
    this.load = load;
    state = load.state;
    this.constructors = constructors;
    this.creator = creator;
    this.containers = containers;
  }

  /** Builds the immutable records of values, which need nothing else. */
  void buildValues(Batch batch) throws IOException {
    for (Map.Entry<ClassBinding, NodeRuns> each : batch.objects.entrySet()) {
      if (!each.getKey().shape.isNode()) {
        for (int node : each.getValue().toArray()) {
          build(node);
        }
      }
    }
  }

  /**
   * Builds all that has no object yet. Containers are filled first where they can be, since a
   * constructor may check or copy them.
   */
  void buildRest(NodeRuns batch) throws IOException {
    IntStack steps = new IntStack();
    for (int first : batch.toArray()) {
      if (!load.isReady(first)) {
        steps.push(first);
      }
      // A positive node is entered, and a negated one finished.
      while (!steps.isEmpty()) {
        int node = steps.pop();
        if (node < 0) {
          build(-node);
          containers.fillIfReady(-node);
        } else if (!entered.get(node)
            && (!load.isReady(node) || state.table(node).form().hasItems())) {
          entered.set(node);
          steps.push(-node);
          forEachNeeded(node, true, steps::push);
        }
      }
    }
  }

  /** Builds a node after all that it cannot do without. */
  private void build(int first) throws IOException {
    for (path.push(first); !path.isEmpty(); ) {
      int node = path.pop();
      if (node < 0) {
        make(-node);
      } else if (!load.isReady(node)) {
        Binding binding = load.bindings.of(node);
        boolean isLate = binding.isImmutable() || binding.shape instanceof AdaptedContainer;
        if (underWay.get(node) || !isLate || load.needsHolder(node)) {
          throw creator.failure(node);
        }
        underWay.set(node);
        path.push(-node);
        forEachNeeded(node, binding.isImmutable() || binding.isView(), path::push);
      }
    }
  }

  private void forEachNeeded(int node, boolean withItems, IntConsumer action) {
    IntConsumer nonNull =
        child -> {
          if (child != 0 && !state.is(child, Form.SUPPLIED)) {
            action.accept(child);
          }
        };
    if (load.bindings.of(node) instanceof ClassBinding binding) {
      for (Slot slot : binding.references) {
        nonNull.accept(slot.node(state.row(node)));
      }
    } else if (withItems) {
      state.table(node).forEachChild(state.row(node), nonNull);
    } else {
      nonNull.accept(state.settings(node));
    }
  }

  private void make(int node) throws IOException {
    Binding binding = load.bindings.of(node);
    if (binding instanceof ClassBinding fields) {
      load.set(node, constructors.run(node, fields));
      adoptDefensiveCopies(node, fields);
      return;
    }
    @Nullable Object[] items = load.itemsOf(node);
    if (binding.isImmutable() || binding.isView()) {
      containers.charge(node, (ContainerShape) binding.shape, items);
    }
    try {
      creator.createContainer(node, items);
    } catch (RuntimeException e) {
      throw load.failure(node, "creating it", e);
    }
  }

  /** A record may keep a copy of what it is given, which then stands for that node. */
  private void adoptDefensiveCopies(int node, ClassBinding binding) {
    for (Slot slot : binding.references) {
      int child = slot.node(state.row(node));
      if (slot.field.kind().isLink() && !load.isAliased(child) && !load.lasting.get(child)) {
        Object given = load.find(child);
        Object kept = binding.owner.link(load.object(node), slot.field.column());
        if (given != null
            && kept != null
            && load.bindings.of(child).shape.isNode()
            && kept.getClass() == given.getClass()) {
          load.set(child, kept);
        }
      }
    }
  }
}
