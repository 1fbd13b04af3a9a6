package dev.midtick.internal.codec.write;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.codec.file.BodyWriter;
import dev.midtick.internal.codec.file.FileOrder;
import dev.midtick.internal.codec.names.Vocabulary;
import dev.midtick.internal.snapshot.SavedBlobs;
import dev.midtick.internal.snapshot.SavedContainers;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A state on its way into a file. It reads the game only while it is being created. */
public final class CapturedState {
  private final String rootName;
  private final Draft draft;
  private final List<ClassRows> classes = new ArrayList<>();
  private final List<SavedBlobs> arrays = new ArrayList<>();
  private final ContainerRows containers;
  private final ObjectNodes objects;
  private final LeafNodes leaves;

  /** Takes what needs the game's thread from a snapshot, which must stay as it is from now on. */
  public CapturedState(SavedState saved, Vocabulary names) {
    this(saved, names, null);
  }

  /** Takes a state, or else a value of one of {@code outer}'s registries. */
  CapturedState(SavedState saved, Vocabulary names, @Nullable RegistryRows outer) {
    rootName = saved.types().rootName();
    draft = new Draft(saved, names);
    RegistryRows registries = outer != null ? outer : new RegistryRows(draft);
    objects = new ObjectNodes(draft, saved, registries.valueNames());
    leaves = new LeafNodes(draft, objects);
    containers = new ContainerRows(draft, leaves, objects);
    saved.tables().forEach(this::addNodes);
    classes.forEach(rows -> rows.addReferences(leaves));
    for (SavedTable table : saved.tables()) {
      if (table instanceof SavedContainers rows) {
        containers.fill(rows);
      }
    }
    containers.findArrayViews();
    containers.attach(ListViews.find(draft, classes));
    int root = draft.nodeOf(saved.rootIds()[0]);
    draft.state.setRoot(root != 0 ? root : leaves.nodeOf(saved.root(), false));
    objects.noteRegistered();
    if (outer == null) {
      registries.addTables(registeredNames());
    }
  }

  private void addNodes(SavedTable table) {
    if (table instanceof SavedObjects rows && rows.pageCount() > 0) {
      classes.add(new ClassRows(draft, rows, objects));
    } else if (table instanceof SavedContainers rows) {
      containers.add(rows);
    } else if (table instanceof SavedBlobs blobs && blobs.holdsArrays()) {
      BlobRows.addArrays(draft, blobs);
      arrays.add(blobs);
    } else if (table instanceof SavedBlobs blobs) {
      BlobRows.addAdapted(draft, blobs);
    }
  }

  /** Returns the names of the registries' objects that the state holds. */
  Set<String> registeredNames() {
    return objects.registeredNames();
  }

  /**
   * Returns the body of the file. Call it once, from any thread.
   *
   * @throws IllegalStateException with its path, if the state has an object that no file can hold
   * @throws IOException if the state is past a limit of the format
   */
  public Sink encode() throws IOException {
    arrays.forEach(blobs -> BlobRows.fillArrays(draft, blobs));
    classes.forEach(rows -> rows.addValues(leaves));
    PartRows parts = new PartRows(draft);
    parts.addAll(classes, objects.constants());
    objects.addConstants(parts);
    containers.findAttachedViews();
    LibraryCollections.normalize(draft);
    FileOrder order = NodeOrder.of(draft);
    LoadCheck.run(draft, order, rootName);
    return BodyWriter.write(draft.state, order);
  }
}
