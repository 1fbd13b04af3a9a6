package dev.midtick.internal.codec.read;

import dev.midtick.internal.array.IntStack;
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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each node of a batch an empty object, unless it can only be made from finished ones. */
final class Creator {
  private final Load load;
  private final StoredState state;
  private final Makers makers;
  private final Constructors constructors;
  private final Adopter adopter;

  Creator(Load load, Constructors constructors) {
    this.load = load;
    this.constructors = constructors;
    state = load.state;
    makers = load.names.makers();
    adopter = new Adopter(load);
  }

  /** Finds the objects that the program has itself. */
  void findLasting(IntStack batch, TypeCheck reached) throws IOException {
    for (int i = 0; i < batch.size(); i++) {
      int node = batch.get(i);
      if (state.is(node, Form.STATICS)) {
        String owner = load.bindings.of(node).shape.name();
        adopter.addStatics(
            node, Objects.requireNonNull(load.names.classes().staticsHolders().get(owner)));
      }
    }
    for (StoredTable table : state.tablesOf(Form.CONSTANTS)) {
      for (int row = 0; row < table.count(); row++) {
        int node = table.links()[0].ints()[row];
        if (reached.hasReached(node) && !load.isReady(node) && node != state.root()) {
          adopter.addConstant(node, table.first().text(row));
        }
      }
    }
  }

  /** The holders of final fields come first, since their constructors decide what those hold. */
  void createAll(IntStack batch) throws IOException {
    BitSet held = new BitSet();
    for (int i = 0; i < batch.size(); i++) {
      if (load.bindings.of(batch.get(i)) instanceof ClassBinding binding && mayConstruct(binding)) {
        for (Slot slot : binding.references) {
          if (slot.field.isFinal() && !slot.field.isOuter()) {
            held.set(slot.node(state.row(batch.get(i))));
          }
        }
      }
    }
    held.clear(state.root());
    for (int i = 0; i < batch.size(); i++) {
      if (!held.get(batch.get(i)) && missingOuter(batch.get(i)) == 0) {
        create(batch.get(i));
      }
    }
    IntStack outers = new IntStack();
    for (int i = 0; i < batch.size(); i++) {
      // Classes nest only so deep, whatever a file says.
      for (int node = batch.get(i);
          node != 0 && outers.size() < Byte.MAX_VALUE;
          node = missingOuter(node)) {
        outers.push(node);
      }
      while (!outers.isEmpty()) {
        create(outers.pop());
      }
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
    if (load.isReady(node) || binding.isImmutable() || binding.isView() || load.needsHolder(node)) {
      return;
    }
    try {
      if (binding instanceof ClassBinding fields) {
        createObject(node, fields);
      } else if (binding.shape instanceof AdaptedValue adapter) {
        load.set(node, adapter.createFor(load.blobOf(node, adapter)));
      } else if (binding.table.form() == Form.NUMBERS) {
        load.set(node, binding.table.first().list(state.row(node)));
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
    boolean showsArray = settings instanceof Object[] && binding.type == Arrays.asList().getClass();
    load.set(
        node,
        showsArray
            ? Arrays.asList((Object[]) Objects.requireNonNull(settings))
            : ((AdaptedContainer) binding.shape).createFrom(settings, items));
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
      for (String field : ConstructorBypass.fillScratch(shape, load.object(node))) {
        load.changes.add(
            shape.name()
                + "."
                + field
                + " is final and not saved, and is empty since no constructor ran.");
      }
    }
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
