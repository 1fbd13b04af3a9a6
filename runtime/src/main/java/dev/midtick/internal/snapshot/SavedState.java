package dev.midtick.internal.snapshot;

import dev.midtick.internal.track.BlobTable;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One saved moment of a state: a {@link SavedTable} for each table of the graph. */
public final class SavedState {
  // A key's hash may depend on another keyed container, which may itself need rebuilding.
  private static final int KEYED_PASSES = 4;

  private final List<SavedTable> sheets = new ArrayList<>();
  private final List<SavedContainers> containers = new ArrayList<>();
  private final List<SavedBlobs> blobs = new ArrayList<>();
  private @Nullable Graph graph;
  private @Nullable Object root;

  /** Creates an empty image. */
  public SavedState() {}

  void save(Graph source, Object state) {
    follow(source);
    for (int i = 0; i < blobs.size(); i++) {
      blobs.get(i).check(source, state);
    }
    root = null;
    for (int i = 0; i < sheets.size(); i++) {
      sheets.get(i).save();
    }
    root = state;
  }

  /**
   * Saves, as they are now, the objects that {@code older} holds and {@code current} lacks.
   * Restoring {@code older} writes to them too; restoring {@code current} and then this undoes it
   * all. Both are from one camera. An image used for this serves one {@code older} image, and no
   * captures.
   */
  void saveStrays(SavedState older, SavedState current) {
    follow(Objects.requireNonNull(older.graph));
    for (int i = 0; i < older.sheets.size(); i++) {
      SavedRows kept = i < current.sheets.size() ? current.sheets.get(i).roster : null;
      sheets.get(i).roster.followStrays(older.sheets.get(i).roster, kept);
      sheets.get(i).saveStrays();
    }
    root = current.root;
  }

  private void follow(Graph source) {
    if (graph != source) {
      clear();
      graph = source;
    }
    for (int i = sheets.size(); i < source.tables().size(); i++) {
      add(source.tables().get(i));
    }
  }

  private void add(Table table) {
    if (table instanceof ClassTable classes) {
      sheets.add(new SavedObjects(classes));
    } else if (table instanceof ContainerTable holders) {
      containers.add(new SavedContainers(holders));
      sheets.add(containers.get(containers.size() - 1));
    } else {
      blobs.add(new SavedBlobs((BlobTable) table));
      sheets.add(blobs.get(blobs.size() - 1));
    }
  }

  /**
   * Puts the saved values back into the same objects.
   *
   * @throws IllegalStateException after all else is restored, if a container could not be
   */
  public void restore() {
    Object state = root();
    for (int i = 0; i < sheets.size(); i++) {
      sheets.get(i).restore();
    }
    // Containers that look into their keys, and views of other containers, need the rest in place.
    // A pass that writes nothing proves that they are right.
    Object unsettled = null;
    for (int pass = 0; pass < KEYED_PASSES && (pass == 0 || unsettled != null); pass++) {
      unsettled = settle(true, pass > 0);
      Object keyed = settle(false, true);
      unsettled = keyed != null ? keyed : unsettled;
    }
    if (unsettled != null) {
      ContainerShape shape = (ContainerShape) types().shapeOf(unsettled);
      throw new IllegalStateException(
          "Midtick cannot restore "
              + Paths.to(types(), state, unsettled)
              + ": "
              + SavedContainers.whyNot(shape));
    }
  }

  private @Nullable Object settle(boolean views, boolean write) {
    Object unsettled = null;
    for (int i = 0; i < containers.size(); i++) {
      SavedContainers sheet = containers.get(i);
      if (sheet.isLate() && sheet.shape().has(ContainerShape.Trait.VIEW) == views) {
        Object differing = sheet.restoreContents(write);
        unsettled = differing != null ? differing : unsettled;
      }
    }
    return unsettled;
  }

  /** Returns whether an image from the same camera holds the same objects with the same values. */
  public boolean sameAs(SavedState other) {
    if (root == null || root != other.root || graph != other.graph) {
      return false;
    }
    for (int i = 0; i < Math.max(sheets.size(), other.sheets.size()); i++) {
      boolean inBoth = i < sheets.size() && i < other.sheets.size();
      boolean same =
          inBoth
              ? sheets.get(i).sameAs(other.sheets.get(i))
              : (i < sheets.size() ? sheets : other.sheets).get(i).isEmpty();
      if (!same) {
        return false;
      }
    }
    return true;
  }

  /** Lets go of all objects and buffers. */
  public void clear() {
    sheets.clear();
    containers.clear();
    blobs.clear();
    graph = null;
    root = null;
  }

  /** Returns whether nothing is saved. */
  public boolean isEmpty() {
    return root == null;
  }

  /** Returns the root of the saved state. */
  public Object root() {
    if (root == null) {
      throw new IllegalStateException("This snapshot is empty. Call capture first.");
    }
    return root;
  }

  /** Returns the description of the saved state. */
  public TypeRegistry types() {
    return Objects.requireNonNull(graph).types();
  }

  /** Returns the saved tables. */
  public List<SavedTable> sheets() {
    return sheets;
  }
}
