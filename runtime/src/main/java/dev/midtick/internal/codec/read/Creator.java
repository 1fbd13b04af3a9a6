package dev.midtick.internal.codec.read;

import dev.midtick.internal.Field;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Makers;
import dev.midtick.internal.copy.ConstructorBypass;
import dev.midtick.internal.type.AdaptedContainer;
import dev.midtick.internal.type.AdaptedValue;
import dev.midtick.internal.type.ClassShape;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each node of a batch an empty object, unless it can only be made from finished ones. */
final class Creator {
  private static final String LIST_VIEW = "java.util.Collections$UnmodifiableList";

  private final Load load;
  private final StoredState state;
  private final Makers makers;
  private final Constructors constructors;
  private final Adopter adopter;
  private final Leaves leaves;

  /** The nodes in final fields that a constructor may fill. */
  private final BitSet held = new BitSet();

  Creator(Load load, Constructors constructors, Leaves leaves) {
    this.leaves = leaves;
    this.load = load;
    this.constructors = constructors;
    state = load.state;
    makers = load.names.makers();
    adopter = new Adopter(load);
  }

  /** Finds the objects that the program has itself. */
  void findLasting(Batch batch) throws IOException {
    for (ClassBinding binding : batch.objects.keySet()) {
      if (binding.table.form() == Form.STATICS) {
        Object holder = load.names.classes().staticsHolders().get(binding.shape.name());
        adopter.addStatics(binding.table.node(0), Objects.requireNonNull(holder));
      }
    }
    for (StoredTable table : state.tablesOf(Form.CONSTANTS)) {
      for (int row = 0; row < table.count(); row++) {
        int node = table.links()[0].ints()[row];
        if (load.isReached(node) && !load.isReady(node) && node != state.root()) {
          adopter.addConstant(node, table.first().text(row));
        }
      }
    }
  }

  /**
   * Returns whether every node has got its object. The holders of final fields come first, since
   * their constructors decide what those hold.
   */
  boolean createAll(Batch batch) throws IOException {
    batch.objects.forEach(this::noteHeld);
    for (Map.Entry<ClassBinding, NodeRuns> each : batch.objects.entrySet()) {
      createUnheld(each.getKey(), each.getValue());
    }
    for (IntStack nodes : List.of(batch.containers, batch.blobs)) {
      for (int i = 0; i < nodes.size(); i++) {
        if (!held.get(nodes.get(i))) {
          create(nodes.get(i));
        }
      }
    }
    IntStack left = new IntStack();
    for (int run = 0; run < batch.all.runs(); run++) {
      int end = batch.all.end(run);
      for (int node = batch.all.first(run); (node = load.nextWithoutObject(node, end)) < end; ) {
        left.push(node++);
      }
    }
    IntStack outers = new IntStack();
    boolean areAllMade = true;
    for (int i = 0; i < left.size(); i++) {
      // Classes nest only so deep, whatever a file says.
      for (int node = left.get(i);
          node != 0 && outers.size() < Byte.MAX_VALUE;
          node = missingOuter(node)) {
        outers.push(node);
      }
      while (!outers.isEmpty()) {
        create(outers.pop());
      }
    }
    for (int i = 0; i < left.size(); i++) {
      areAllMade &= load.isReady(left.get(i));
    }
    return areAllMade;
  }

  /** Creates the objects of a class that no holder's constructor can make. */
  private void createUnheld(ClassBinding binding, NodeRuns nodes) throws IOException {
    boolean isPlain =
        usesConstructor(binding)
            && !binding.isImmutable()
            && !binding.needsHolder
            && !binding.owner.isInner();
    for (int run = 0; run < nodes.runs(); run++) {
      int end = nodes.end(run);
      for (int node = nodes.first(run); (node = load.nextWithoutObject(node, end)) < end; ) {
        if (isHeld(node)) {
          node++;
        } else if (isPlain && adopter.canAdoptTogether(binding)) {
          node = construct(binding, node, Math.min(end, node + ObjectPage.MOST_ROWS));
        } else {
          if (missingOuter(node) == 0) {
            create(node);
          }
          node++;
        }
      }
    }
  }

  private boolean isHeld(int node) {
    return held.get(node) && node != state.root();
  }

  /** Runs the constructor for one node after another, and returns the first that it left out. */
  private int construct(ClassBinding binding, int first, int most) throws IOException {
    int end = first;
    while (end < most && load.find(end) == null && !isHeld(end)) {
      end++;
    }
    constructors.runAll(binding, first, end);
    adopter.adoptFromAll(binding, first, end);
    return end;
  }

  private void noteHeld(ClassBinding binding, NodeRuns nodes) {
    for (Slot slot : binding.finalLinks) {
      boolean decides = mayConstruct(binding) && !slot.field.isOuter();
      for (int run = 0; decides && run < nodes.runs(); run++) {
        int first = state.row(nodes.first(run));
        noteHeld(slot, first, first + nodes.end(run) - nodes.first(run));
      }
    }
  }

  private void noteHeld(Slot slot, int firstRow, int endRow) {
    for (int row = firstRow; row < endRow; ) {
      int first = slot.node(row++);
      int end = first + 1;
      for (; row < endRow && slot.node(row) == end; row++) {
        end++;
      }
      held.set(first, end);
    }
  }

  private boolean mayConstruct(ClassBinding binding) {
    return !binding.isImmutable()
        && (binding.needsHolder || usesConstructor(binding) || binding.hasFixedLinks);
  }

  private boolean usesConstructor(ClassBinding binding) {
    return Makers.hasConstructor(binding.owner) && (binding.wantsConstructor || !binding.hasBlank);
  }

  /** Returns the enclosing instance that a node's constructor needs and that has no object yet. */
  private int missingOuter(int node) {
    if (load.bindings.of(node) instanceof ClassBinding binding
        && binding.owner.isInner()
        && !load.isReady(node)
        && usesConstructor(binding)) {
      for (Slot slot : binding.references) {
        if (slot.field.isOuter() && !load.isReady(slot.node(state.row(node)))) {
          return slot.node(state.row(node));
        }
      }
    }
    return 0;
  }

  private void create(int node) throws IOException {
    Binding binding = load.bindings.of(node);
    if (load.isReady(node)
        || binding.isImmutable()
        || (binding instanceof ClassBinding
            ? binding.needsHolder
            : binding.isView() || load.needsHolder(node))) {
      return;
    }
    try {
      if (binding instanceof ClassBinding fields) {
        createObject(node, fields);
      } else if (binding.shape instanceof AdaptedValue adapter) {
        load.set(node, adapter.createFor(load.blobOf(node, adapter)));
      } else if (binding.table.form() == Form.NUMBERS) {
        load.set(node, state.list(node));
      } else if (binding.table.form() == Form.ARRAY) {
        load.set(node, newArray(binding.type, state.items(node).length));
      } else if (load.isReady(state.settings(node))) {
        createContainer(node, new Object[0]);
      }
    } catch (RuntimeException e) {
      throw load.failure(node, "creating it", e);
    }
  }

  private static Object newArray(Class<?> type, int length) {
    return Arrays.copyOf(new Object[0], length, type.asSubclass(Object[].class));
  }

  /** Creates a container whose settings have their object. */
  void createContainer(int node, @Nullable Object[] items) {
    Binding binding = load.bindings.of(node);
    Object settings = load.find(state.settings(node));
    if (settings instanceof Object[] array && binding.type == Arrays.asList().getClass()) {
      load.set(node, Arrays.asList(array));
    } else if (settings instanceof List<?> list && binding.table.name().equals(LIST_VIEW)) {
      load.set(node, Collections.unmodifiableList(list));
    } else {
      load.set(node, ((AdaptedContainer) binding.shape).createFrom(settings, items));
    }
  }

  private void createObject(int node, ClassBinding binding) throws IOException {
    ClassShape shape = binding.owner;
    if (usesConstructor(binding)) {
      // The sample comes first, so that a constructor that makes itself a singleton ends up right.
      Object sample = adopter.wantsSample(binding) ? constructors.run(node, binding) : null;
      load.set(node, constructors.run(node, binding));
      adopter.adoptFrom(node, binding, sample);
    } else if (binding.hasBlank) {
      load.set(node, Objects.requireNonNull(shape.slices()[0].blank()));
      constructors.initialize(node, binding);
      if (binding.hasFixedLinks) {
        adopter.adoptFrom(node, binding, null);
      }
    } else {
      load.set(node, ConstructorBypass.allocate(shape.type()));
      constructors.initialize(node, binding);
      List<String> empty = ConstructorBypass.fillScratch(shape, load.object(node));
      for (Field field : makers.unsavedFinals(shape)) {
        if (setUnsaved(node, binding.table.column(field.name()), field)) {
          empty.remove(field.name());
        }
      }
      for (String field : empty) {
        load.changes.add(
            shape.name()
                + "."
                + field
                + " is final and not saved, and is empty since no constructor ran.");
      }
    }
  }

  /** Returns whether the file has something for a final field that is no state. */
  private boolean setUnsaved(int node, @Nullable Column column, Field field) throws IOException {
    int held = column != null && column.holdsNodes() ? column.ints()[state.row(node)] : 0;
    if (held != 0) {
      try {
        ConstructorBypass.set(field, load.object(node), leaves.objectOf(held));
      } catch (Misfit misfit) {
        throw load.refusal(node, field.name(), misfit.reason());
      }
    }
    return held != 0;
  }

  /** Returns the exception for a node that got no object. */
  IOException failure(int node) {
    Binding binding = load.bindings.of(node);
    if (binding.needsHolder) {
      return load.refusal(
          node,
          binding.shape.name()
              + " has no constructor without parameters, and that of its holder made"
              + " none. Give it one. Or: "
              + makers.fix());
    }
    return load.needsHolder(node)
        ? load.refusal(
            node,
            "only the no-arg constructor of its holder can make this "
                + binding.shape.name()
                + ", and that made none like it. Let it create one, as it did when the file was written.")
        : Envelope.damaged(load.pathOf(node) + " is immutable, and yet holds itself", null);
  }
}
