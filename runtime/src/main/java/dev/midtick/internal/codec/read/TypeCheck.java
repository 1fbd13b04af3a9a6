package dev.midtick.internal.codec.read;

import dev.midtick.internal.FieldType;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Leaf;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nodes that the game's fields still lead to, and checks each against the declared type
 * of every place that holds it. It converts what can be converted, and runs no constructor.
 */
final class TypeCheck {
  /** A class such as {@code Node<T>} with a field {@code Node<List<T>>} has no last type. */
  private static final int DEEPEST_TYPE = 6;

  private final Load load;
  private final StoredState state;
  private final Leaves leaves;
  private final Conversions conversions;

  private final Set<Use> otherUses = new HashSet<>();
  private final ArrayDeque<Use> rechecks = new ArrayDeque<>();

  /** The uses of nodes whose class shows only once they have their objects. */
  private final List<Use> inexact = new ArrayList<>();

  /** The nodes that lead further and are visited one by one, in the order of their finding. */
  private final IntStack found = new IntStack();

  /** The objects of one class whose fields are being followed. */
  private final NodeRuns visiting = new NodeRuns();

  private final ReachedNodes reached;

  private record Use(int node, FieldType type) {}

  TypeCheck(Load load, WorkBudget budget) {
    this.load = load;
    state = load.state;
    leaves = new Leaves(load, budget);
    conversions = new Conversions(load);
    reached = new ReachedNodes(load);
  }

  Conversions conversions() {
    return conversions;
  }

  /** Returns the node to use where {@code type} is wanted: this one, or a conversion of it. */
  int reach(int node, FieldType type) throws Misfit {
    if (node == 0) {
      return 0;
    }
    Binding binding = load.bindings.of(node);
    if (binding.problem != null) {
      throw new Misfit(binding.problem);
    }
    boolean isLeaf = binding.shape == Leaf.VALUE;
    if (isLeaf && load.find(node) == null) {
      load.set(node, leaves.of(node));
    }
    if (!type.erasure().isAssignableFrom(isLeaf ? load.object(node).getClass() : binding.type)) {
      int converted = conversions.node(node, type);
      if (converted != 0) {
        return reach(converted, type);
      } else if (binding.isExact) {
        throw Conversions.misfit(conversions.describe(node), type);
      }
    }
    if (!isLeaf) {
      note(node, type, binding);
    }
    return node;
  }

  private void note(int node, FieldType type, Binding binding) {
    boolean isGeneric = !type.arguments().isEmpty();
    int row = state.row(node);
    if (isGeneric && row >= binding.firstTypes.length) {
      int capacity = Refs.grow(binding.firstTypes.length, binding.table.count());
      binding.firstTypes = Arrays.copyOf(binding.firstTypes, capacity);
    }
    if (!binding.isExact) {
      inexact.add(new Use(node, type));
    }
    if (reached.count(node, binding)) {
      if (isGeneric) {
        binding.firstTypes[row] = type;
      }
      if (binding.leadsFurther) {
        found.push(node);
      }
      return;
    }
    if (isGeneric && !type.equals(binding.firstTypes[row]) && otherUses.add(new Use(node, type))) {
      rechecks.add(new Use(node, type));
    }
  }

  /**
   * Follows all that was passed to {@link #reach}, and returns the new nodes, each after the first
   * that was found to hold it.
   */
  Batch follow() throws IOException {
    for (int next = 0; next < found.size() || !reached.waiting.isEmpty() || !rechecks.isEmpty(); ) {
      reached.isRechecking = next == found.size() && reached.waiting.isEmpty();
      if (reached.isRechecking) {
        Use use = rechecks.remove();
        visit(use.node, use.type);
      } else if (next < found.size()) {
        int node = found.get(next++);
        @Nullable FieldType[] firstTypes = load.bindings.of(node).firstTypes;
        FieldType type = state.row(node) < firstTypes.length ? firstTypes[state.row(node)] : null;
        visit(node, type != null ? type : FieldType.OBJECT);
      } else {
        ClassBinding binding = reached.waiting.remove();
        visiting.takeFrom(binding.unvisited);
        visitFields(binding, List.of());
      }
    }
    reached.isRechecking = false;
    found.clear();
    return reached.takeBatch();
  }

  private void visit(int node, FieldType type) throws IOException {
    Binding binding = load.bindings.of(node);
    if (binding instanceof ClassBinding fields) {
      visiting.clear();
      visiting.add(node, node + 1);
      visitFields(fields, type.erasure() == fields.type ? type.arguments() : List.of());
    } else if (binding.table.form().hasItems()) {
      visitItems(node, itemTypes(binding, type));
    }
  }

  /** Goes column by column, since one column mostly leads to one table. */
  private void visitFields(ClassBinding binding, List<FieldType> arguments) throws IOException {
    for (Slot slot : binding.ambiguous) {
      for (int node : visiting.toArray()) {
        withhold(node, binding, slot, new Misfit(Misfit.HIDDEN));
      }
    }
    for (int i = 0; i < binding.converted.length && !reached.isRechecking; i++) {
      for (int node : visiting.toArray()) {
        convert(node, binding, binding.converted[i]);
      }
    }
    for (Slot slot : binding.references) {
      FieldType type = arguments.isEmpty() ? slot.type : slot.field.declared().in(arguments);
      if (!arguments.isEmpty() && type.depth() > DEEPEST_TYPE) {
        type = slot.type;
      }
      for (int run = 0; run < visiting.runs(); run++) {
        int first = state.row(visiting.first(run));
        visitRows(binding, slot, first, first + visiting.end(run) - visiting.first(run), type);
      }
    }
  }

  private void visitRows(ClassBinding binding, Slot slot, int first, int end, FieldType type)
      throws IOException {
    for (int row = first; row < end; row++) {
      if (!slot.skipsRows()) {
        row = reached.reachPlain(slot.values.ints(), row, end, type);
      }
      try {
        if (row < end && slot.node(row) != 0) {
          reachField(binding, slot, row, type);
        }
      } catch (Misfit misfit) {
        withhold(binding.table.node(row), binding, slot, misfit);
      }
    }
  }

  private void convert(int node, ClassBinding binding, Slot slot) throws IOException {
    int row = state.row(node);
    Column source = Objects.requireNonNull(slot.source);
    try {
      slot.values.set(row, conversions.cell(source.type(), source.cell(row), slot.values.type()));
    } catch (Misfit misfit) {
      withhold(node, binding, slot, misfit);
    }
  }

  private void reachField(ClassBinding binding, Slot slot, int row, FieldType type) throws Misfit {
    int child = slot.node(row);
    if (state.is(child, Form.SUPPLIED)) {
      binding.wantsConstructor = true;
      slot.isSupplied = true;
      return;
    }
    int used = reach(child, type);
    if (used != child) {
      slot.values.set(row, used);
      String old = state.table(child).name() + (state.is(child, Form.NUMBERS) ? "[]" : "");
      load.changes.add(
          binding.nameOf(slot) + " was converted from " + old + " to " + slot.type + ".");
    }
    binding.wantsConstructor |= load.needsHolder(used) || load.converted.get(used);
  }

  /** Leaves a value that does not fit to a migration, if there is one. */
  private void withhold(int node, ClassBinding binding, Slot slot, Misfit misfit)
      throws IOException {
    if (slot.withheld == null) {
      slot.withheld = load.refusal(node, slot.field.name(), misfit.reason());
      slot.withheld.initCause(misfit.getCause());
    }
    if (!binding.isMigrated) {
      throw slot.withheld;
    }
    slot.skip(state.row(node));
  }

  /** Returns the type of each item, or of each key and each value. */
  private static List<FieldType> itemTypes(Binding binding, FieldType type) {
    List<FieldType> declared = type.arguments();
    if (binding.type.isArray()) {
      Class<?> component = binding.type.getComponentType();
      return type.erasure().isArray()
              && !declared.isEmpty()
              && component.isAssignableFrom(declared.get(0).erasure())
          ? declared
          : List.of(FieldType.of(component));
    }
    // Other containers may have items that their type arguments do not speak of.
    int width = ((ContainerShape) binding.shape).step();
    return declared.size() == width && binding.table.name().startsWith("java.")
        ? declared
        : Collections.nCopies(width, FieldType.OBJECT);
  }

  private void visitItems(int node, List<FieldType> types) throws IOException {
    int[] items = state.items(node);
    int width = types.size();
    if (items.length % width != 0) {
      throw Envelope.damaged(load.pathOf(node) + " has a key without a value", null);
    }
    int child = 0;
    try {
      for (int slot = 0; slot < items.length; ) {
        FieldType type = types.get(slot & (width - 1));
        int to = width == 1 ? items.length : slot + 1;
        slot = reached.reachPlain(items, slot, to, type);
        if (slot < to) {
          child = items[slot];
          items[slot] = reach(child, type);
          if (items[slot++] != child) {
            load.changes.add(
                "Items of type " + state.table(child).name() + " were converted to " + type + ".");
          }
        }
      }
      child = state.settings(node);
      if (!state.is(child, Form.SUPPLIED)) {
        reach(child, FieldType.OBJECT);
      }
    } catch (Misfit misfit) {
      throw new IOException(load.pathOf(node, child) + ": " + misfit.reason(), misfit.getCause());
    }
  }

  /** Throws if a collection was converted for one field, and another still holds it as it was. */
  void requireAliasesKept() throws IOException {
    for (int node : conversions.replaced()) {
      if (load.isReached(node)) {
        throw load.refusal(
            node,
            "another field held this same collection, and now has another type, so they would no"
                + " longer share it. Give both one type.");
      }
    }
  }

  /** Finishes the checks that had to wait for the objects. */
  void checkCreated() throws IOException {
    for (Use use : inexact) {
      Object object = load.find(use.node);
      if (object != null && !use.type.erasure().isInstance(object)) {
        throw load.refusal(
            use.node,
            Conversions.misfit("a " + BinaryNames.of(object.getClass()), use.type).reason());
      }
    }
    inexact.removeIf(use -> load.find(use.node) != null);
  }
}
