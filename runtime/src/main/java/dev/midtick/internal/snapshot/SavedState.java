package dev.midtick.internal.snapshot;

import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One snapshot of a state: a {@link SavedTable} for each table of the graph. */
public final class SavedState {
  private final List<SavedTable> tables = new ArrayList<>();
  private int[] rootIds = {};
  private int idLimit;
  private @Nullable SnapshotTaker taker;
  private @Nullable Object root;

  /** Creates an empty snapshot. */
  public SavedState() {}

  void save(SnapshotTaker source, Object state, @Nullable SavedState like) {
    if (taker != source) {
      clear();
      taker = source;
      rootIds = new int[source.graph.roots().length];
    }
    while (tables.size() < source.stores.size()) {
      tables.add(source.stores.get(tables.size()).newSavedTable());
    }
    // An error half way, such as a lack of memory, must not leave what looks like a snapshot.
    root = null;
    boolean shares = like != null && like.taker == source && !like.isEmpty();
    for (int i = 0; i < tables.size(); i++) {
      tables.get(i).save(like != null && shares ? like.tableOrNull(i) : null);
    }
    for (int i = 0; i < rootIds.length; i++) {
      rootIds[i] = source.graph.roots()[i];
    }
    idLimit = source.graph.idLimit();
    root = state;
  }

  /**
   * Puts the saved values back into the same objects.
   *
   * @throws IllegalStateException after all else is restored, if a container could not be
   */
  public void restore() {
    Object state = root();
    Objects.requireNonNull(taker).restorer.restore(tables, types(), state);
  }

  /**
   * Returns whether an earlier snapshot from the same taker holds the same objects with the same
   * values. Unless this is the taker's latest, it may miss that they do.
   */
  public boolean sameAs(SavedState other) {
    if (root == null || root != other.root || taker != other.taker) {
      return false;
    } else if (tables.size() < other.tables.size()) {
      return other.sameAs(this);
    }
    for (int i = 0; i < tables.size(); i++) {
      if (!tables.get(i).sameAs(other.tableOrNull(i))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns an object that has changed since an earlier snapshot, or null. This must be the latest.
   */
  public @Nullable Object firstChangedSince(SavedState earlier) {
    Object changed = null;
    int count = sameAs(earlier) ? 0 : earlier.tables.size();
    for (int i = 0; changed == null && i < count; i++) {
      changed = tables.get(i).firstChangedSince(earlier.tables.get(i));
    }
    return changed;
  }

  /** Lets go of all objects and buffers. */
  public void clear() {
    if (taker != null) {
      tables.forEach(table -> table.resize(0));
      tables.clear();
      taker.clearPools();
      taker = null;
      root = null;
    }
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

  /**
   * Returns the ids of the root, which is 0 for a value, and of each class's static fields. Callers
   * must not change them.
   */
  public int[] rootIds() {
    return rootIds;
  }

  /** Returns a number above every id. */
  public int idLimit() {
    return idLimit;
  }

  /** Returns the types of the saved state. */
  public TypeRegistry types() {
    return Objects.requireNonNull(taker).graph.types();
  }

  /** Returns the saved tables. One has the same place in all snapshots from one taker. */
  public List<SavedTable> tables() {
    return tables;
  }

  @Nullable SavedTable tableOrNull(int index) {
    return index < tables.size() ? tables.get(index) : null;
  }
}
