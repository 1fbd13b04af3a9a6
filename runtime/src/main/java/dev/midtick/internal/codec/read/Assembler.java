package dev.midtick.internal.codec.read;

import dev.midtick.internal.Kind;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.type.AdaptedValue;
import dev.midtick.internal.type.BlobShape;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/** The order of the steps that turn nodes into finished objects. */
final class Assembler {
  private final Load load;
  private final TypeCheck check;
  private final WorkBudget budget;
  private final Constructors constructors;
  private final Creator creator;
  private final FieldFiller fields;
  private final ContainerFiller containers;
  private final LateBuilder late;
  private final LibraryTables tables;

  /** The lasting objects, which wait for {@link #writeLasting}. */
  private final Batch lasting = new Batch();

  private boolean isFirstBatch = true;

  Assembler(Load load, TypeCheck check, WorkBudget budget) {
    this.load = load;
    this.check = check;
    this.budget = budget;
    KeyCost cost = new KeyCost(load, budget);
    constructors = new Constructors(load);
    creator = new Creator(load, constructors, new Leaves(load, budget));
    fields = new FieldFiller(load);
    containers = new ContainerFiller(load, cost);
    late = new LateBuilder(load, constructors, creator, containers);
    tables = new LibraryTables(load, cost);
  }

  Batch lasting() {
    return lasting;
  }

  /** Builds these nodes, which have passed the type check, and returns those that are new. */
  Batch build(Batch reached) throws IOException {
    NodeRuns nodes = reached.all;
    try {
      late.buildValues(reached);
      creator.findLasting(reached);
      boolean areAllMade = creator.createAll(reached);
      Batch made = areAllMade && load.lasting.isEmpty() ? reached : sort(nodes, false);
      Batch found = load.lasting.isEmpty() ? new Batch() : sort(nodes, true);
      if (!areAllMade) {
        // Constructors may read what they are given, so that is filled as far as it can be.
        write(made, true);
        late.buildRest(nodes);
        made = sort(nodes, false);
      }
      check.checkCreated();
      write(made, true);
      made.objects.forEach((binding, each) -> OuterLinks.supply(load, binding, each));
      fillContainers(made);
      verify(made, true);
      verify(found, false);
      for (int node : found.all.toArray()) {
        lasting.add(node, load.bindings.of(node));
      }
      isFirstBatch = false;
      return made;
    } finally {
      constructors.restoreStatics();
    }
  }

  private Batch sort(NodeRuns nodes, boolean areLasting) {
    Batch batch = new Batch();
    for (int node : nodes.toArray()) {
      if (load.lasting.get(node) == areLasting && load.isReady(node)) {
        batch.add(node, load.bindings.of(node));
      }
    }
    return batch.byRows();
  }

  private void write(Batch batch, boolean areNew) throws IOException {
    for (int i = 0; i < batch.blobs.size(); i++) {
      writeBlob(batch.blobs.get(i));
    }
    boolean partsFollow =
        isFirstBatch
            && IntStream.range(0, load.lasting.length())
                .noneMatch(node -> load.lasting.get(node) && load.state.is(node, Form.FIELDS))
            && batch.objects.keySet().stream()
                .flatMap(each -> Arrays.stream(each.slots))
                .allMatch(slot -> slot.hasAll() && !holdsSharedPart(slot));
    // Writing a holder writes its parts too, and those have no links.
    for (boolean hasLinks : new boolean[] {true, false}) {
      for (Map.Entry<ClassBinding, NodeRuns> each : batch.objects.entrySet()) {
        ClassBinding binding = each.getKey();
        if (!binding.isImmutable() && binding.owner.linkCount() > 0 == hasLinks) {
          fields.write(binding, each.getValue(), areNew, partsFollow);
        }
      }
    }
  }

  /** A field that was shared gets the program's object, for which the file has no values. */
  private boolean holdsSharedPart(Slot slot) {
    return slot.field.kind() == Kind.PART
        && !load.state.tablesOf(Form.SHARED).isEmpty()
        && Arrays.stream(slot.values.ints()).anyMatch(node -> load.state.is(node, Form.SHARED));
  }

  private void writeBlob(int node) throws IOException {
    Binding binding = load.bindings.of(node);
    Object blob = load.state.list(node);
    try {
      if (binding.shape instanceof AdaptedValue adapter) {
        blob = load.blobOf(node, adapter);
        if (!budget.spend((double) adapter.stepsToRestore(blob))) {
          throw load.refusal(node, "the file's generators would take too long to set.");
        }
      }
      ((BlobShape) binding.shape).restore(blob, load.object(node));
    } catch (RuntimeException e) {
      throw load.failure(node, "restoring it", e);
    }
  }

  private void fillContainers(Batch batch) throws IOException {
    containers.fillPlain(batch.containers);
    rehashTables(batch);
    containers.fillKeyed(batch.containers);
  }

  private void rehashTables(Batch batch) throws IOException {
    for (Map.Entry<ClassBinding, NodeRuns> each : batch.objects.entrySet()) {
      tables.rehash(each.getKey(), each.getValue());
    }
  }

  private void verify(Batch batch, boolean areNew) throws IOException {
    for (Map.Entry<ClassBinding, NodeRuns> each : batch.objects.entrySet()) {
      new FieldCheck(load).verify(each.getKey(), each.getValue(), areNew);
    }
  }

  /** Places anew the keys in a batch whose hashes have changed since it was built. */
  void rehash(Batch batch) throws IOException {
    rehashTables(batch);
    containers.rehash(batch.containers);
  }

  /** Gives the static fields their saved values, and leaves the constants as they are. */
  void writeStatics() throws IOException {
    Batch statics = new Batch();
    for (int node : lasting.all.toArray()) {
      if (!load.constant.get(node)) {
        statics.add(node, load.bindings.of(node));
      }
    }
    write(statics, false);
    fillContainers(statics);
  }

  /** Gives the lasting objects their saved values. */
  void writeLasting() throws IOException {
    write(lasting, false);
    fillContainers(lasting);
  }
}
