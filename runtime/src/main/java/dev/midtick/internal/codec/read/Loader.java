package dev.midtick.internal.codec.read;

import dev.midtick.internal.FieldType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Vocabulary;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.type.ClassShape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Reads one file's state, and later gives the program's lasting objects their part of it. */
public final class Loader {
  final Load load;
  private final Hooks hooks;
  private final TypeCheck check;
  private final Assembler assembler;
  private final StaticEdits edits = new StaticEdits();
  private final List<Batch> batches = new ArrayList<>();

  /** The columns that a migration has read. */
  private final Set<Column> read = new HashSet<>();

  /** Starts on a state from a file of {@code fileBytes} and of the game's {@code version}. */
  public Loader(StoredState state, int fileBytes, int version, Vocabulary names, Hooks all) {
    this(state, names, all.forFile(version), null, new WorkBudget(fileBytes));
  }

  /** Starts on a value of one of the registries in a file. */
  Loader(StoredState state, Vocabulary names, RegistryMerge registries, WorkBudget budget) {
    this(state, names, new Hooks(List.of(), List.of()), registries, budget);
  }

  private Loader(
      StoredState state,
      Vocabulary names,
      Hooks hooks,
      @Nullable RegistryMerge outer,
      WorkBudget budget) {
    this.hooks = hooks;
    RegistryMerge registries = outer != null ? outer : new RegistryMerge(names, budget);
    load = new Load(state, names, registries, hooks::migrates);
    check = new TypeCheck(load, budget);
    assembler = new Assembler(load, check, budget);
  }

  /** Returns a registry's value, or null if it is not of this type. */
  @Nullable Object readValue(Class<?> type) throws IOException {
    try {
      return objectOf(load.state.root(), FieldType.of(type));
    } catch (Misfit otherType) {
      return null;
    }
  }

  /** Returns the root of a new state. It changes nothing else, but for {@link RegistryMerge}. */
  public Object read() throws IOException {
    reachRoots();
    load.registries.run(load.state);
    Batch nodes = check.follow();
    check.requireAliasesKept();
    batches.add(assembler.build(nodes));
    if ((hooks.migrations().isEmpty() && hooks.afterLoads().isEmpty())
        || load.types.statics().isEmpty()) {
      runHooks();
    } else {
      runHooksOnSavedStatics();
    }
    return load.object(load.state.root());
  }

  /** A hook may draw from an id counter, so the static fields have the file's values meanwhile. */
  private void runHooksOnSavedStatics() throws IOException {
    SavedState running = snapshotOf(load.types.statics().get(0));
    try {
      assembler.writeStatics();
      edits.watch(running, snapshotOf(running.root()));
      runHooks();
      edits.collect();
    } finally {
      running.restore();
    }
  }

  private SavedState snapshotOf(Object root) {
    SavedState saved = new SavedState();
    new SnapshotTaker(load.types).capture(root, saved);
    return saved;
  }

  private void runHooks() throws IOException {
    migrate(batches.get(0));
    for (Batch batch : batches) {
      requireMigrated(batch);
      if (!hooks.migrations().isEmpty()) {
        assembler.rehash(batch);
      }
    }
    for (int i = batches.size() - 1; i >= 0; i--) {
      afterLoad(batches.get(i));
    }
    if (!hooks.afterLoads().isEmpty()) {
      rehash();
    }
  }

  /** Places anew the keys whose hashes a hook, or a lasting object's values, have changed. */
  private void rehash() throws IOException {
    for (Batch batch : batches) {
      assembler.rehash(batch);
    }
  }

  private void reachRoots() throws IOException {
    StoredState state = load.state;
    Class<?> root = load.names.classes().root();
    Set<String> missing = new TreeSet<>(load.names.classes().staticsHolders().keySet());
    try {
      if (!state.is(state.root(), Form.FIELDS)) {
        throw Envelope.damaged("its root is no object with fields", null);
      }
      check.reach(state.root(), FieldType.of(root));
      for (StoredTable table : state.tablesOf(Form.STATICS)) {
        ClassShape shape = load.names.classes().statics(table.name());
        if (shape != null && missing.remove(shape.name())) {
          check.reach(table.node(0), FieldType.OBJECT);
        } else if (RegistryMerge.ownerOf(table) == null) {
          load.changes.add("The static fields of " + table.name() + " were dropped.");
        }
      }
    } catch (Misfit misfit) {
      String name = state.table(state.root()).name();
      throw new IOException(
          "it is a save of "
              + name
              + " and not of "
              + BinaryNames.of(root)
              + ", so it comes from another"
              + " game. If the class was renamed or moved, put @Formerly(\""
              + name
              + "\") on it.",
          misfit);
    }
    for (String owner : missing) {
      load.changes.add(
          "The static fields of "
              + owner
              + " were added, and keep the values that they have in the running game.");
    }
  }

  private void build(Batch nodes) throws IOException {
    Batch batch = assembler.build(nodes);
    batches.add(batch);
    migrate(batch);
  }

  /** Returns the object of a node for a migration, and builds it if no field needed it. */
  @Nullable Object objectOf(int node, FieldType type) throws Misfit, IOException {
    int used = check.reach(node, type);
    Batch nodes = check.follow();
    if (!nodes.all.isEmpty()) {
      build(nodes);
    }
    check.checkCreated();
    return load.find(used);
  }

  Conversions conversions() {
    return check.conversions();
  }

  void noteRead(Column column) {
    read.add(column);
  }

  private void migrate(Batch batch) throws IOException {
    for (Hooks.Migration migration : hooks.migrations()) {
      forEach(
          batch,
          migration.type(),
          "a migration",
          node -> migration.code().accept(new StoredRow(this, node), load.object(node)));
    }
  }

  private void afterLoad(Batch batch) throws IOException {
    for (Hooks.AfterLoad hook : hooks.afterLoads()) {
      forEach(batch, hook.type(), "afterLoad", node -> hook.code().accept(load.object(node)));
    }
  }

  /** Goes from the leaves to the root, so that a holder mostly sees finished parts. */
  private void forEach(Batch batch, Class<?> type, String what, IntConsumer code)
      throws IOException {
    int[] nodes = batch.all.toArray();
    for (int i = nodes.length - 1; i >= 0; i--) {
      int node = nodes[i];
      if (load.state.is(node, Form.FIELDS) && type.isInstance(load.object(node))) {
        try {
          code.accept(node);
        } catch (UncheckedIOException e) {
          throw e.getCause();
        } catch (RuntimeException e) {
          throw load.failure(node, what, e);
        }
      }
    }
  }

  /** Throws for a value that did not fit its field, unless a migration has looked at it. */
  private void requireMigrated(Batch batch) throws IOException {
    for (ClassBinding binding : batch.objects.keySet()) {
      for (Slot slot : binding.slots) {
        if (slot.withheld != null && !read.contains(slot.source)) {
          throw slot.withheld;
        }
      }
    }
  }

  /** Returns a line for each difference between the file's classes and the game's. */
  public List<String> changes() {
    return List.copyOf(load.changes);
  }

  /** Returns whether the file has values for objects that the program had before. */
  public boolean hasLasting() {
    return !assembler.lasting().all.isEmpty() || !edits.isEmpty();
  }

  /** Writes those objects. If that fails, they are left as they were. */
  public void writeLasting() throws IOException {
    SavedState before = snapshotOf(load.object(load.state.root()));
    boolean done = false;
    try {
      finishLasting();
      done = true;
    } finally {
      if (!done) {
        before.restore();
      }
    }
  }

  private void finishLasting() throws IOException {
    assembler.writeLasting();
    edits.apply();
    migrate(assembler.lasting());
    requireMigrated(assembler.lasting());
    rehash();
    afterLoad(assembler.lasting());
    if (!hooks.afterLoads().isEmpty()) {
      rehash();
      assembler.rehash(assembler.lasting());
    }
  }
}
