package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.track.IdentityIndex;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The values, read in the middle of a tick, from which some objects' blends start. */
public final class BlendStarts {
  /** One object that a search has met. Only one with blended fields has values. */
  private static final class Start {
    /** The id of the object that the game named. */
    int owner;

    int search;

    /** The value of {@link #reads} when it was snapped, or 0 if it has been read since. */
    int snappedAt;

    @Nullable ClassShape shape;
    @Nullable Buffers values;
  }

  private final BlendedObjects blended;
  private final OwnedObjects owned;
  private final IdentityIndex objects = new IdentityIndex();

  /** By id, less one. Those past the index's size are spare. */
  private final List<Start> starts = new ArrayList<>();

  private final Map<ClassShape, ArrayDeque<Buffers>> spareValues = new HashMap<>();
  private final @Nullable Object[] one = new Object[1];
  private final Predicate<Object> enter = this::enter;
  private final Predicate<Object> markSnapped = this::markSnapped;
  private final BlendedObjects.RowAction readRow = (table, row) -> read(objectAt(table, row));
  private final BlendedObjects.RowAction snapRow = (table, row) -> snap(objectAt(table, row));
  private int reads;
  private int owner;
  private boolean hasRead;

  /** Serves the objects that {@code blended} tracks, and those that it will. */
  public BlendStarts(BlendedObjects blended) {
    this.blended = blended;
    owned = new OwnedObjects(blended.graph());
  }

  /** Reads an object and those that belong to it, or the object that has this vector. */
  public void add(Object object) {
    if (!read(object) && !blended.isTracked(object)) {
      blended.forEachHolderOf(object, readRow);
    }
  }

  /** Drops what was read of an object that has been snapped since, and of what belongs to it. */
  public void remove(Object object) {
    if (!isEmpty()) {
      snap(object);
      if (!blended.isTracked(object)) {
        blended.forEachHolderOf(object, snapRow);
      }
    }
  }

  /** Returns whether nothing was added. */
  public boolean isEmpty() {
    return objects.size() == 0;
  }

  /** Writes the values into a pose of the objects that are tracked now. */
  public void writeInto(Pose pose) {
    for (int t = 0; t < blended.tables().size(); t++) {
      BlendTable table = blended.tables().get(t);
      for (int id = 1; id <= objects.size(); id++) {
        Start start = starts.get(id - 1);
        Object object = objects.get(id);
        if (start.shape == table.table.shape() && start.values != null && object != null) {
          int row = table.table.rowOf(object);
          if (row >= 0 && start.snappedAt == 0) {
            table.copyRow(start.values, 0, pose.rows(t).buffers(), row);
          }
        }
      }
    }
  }

  /** Forgets all objects. */
  public void clear() {
    if (isEmpty()) {
      return;
    }
    for (int i = 0; i < objects.size(); i++) {
      Start start = starts.get(i);
      if (start.shape != null && start.values != null) {
        spareValuesOf(start.shape).push(start.values);
      }
      start.snappedAt = 0;
      start.shape = null;
      start.values = null;
    }
    objects.clear();
    reads = 0;
    owned.forget();
  }

  private @Nullable Object objectAt(int table, int row) {
    return blended.tables().get(table).table.objects()[row];
  }

  private void snap(@Nullable Object object) {
    if (object != null) {
      owned.search(object, markSnapped);
    }
  }

  private boolean markSnapped(Object object) {
    Start start = startOf(objects.add(object));
    boolean isFirstTime = start.snappedAt != reads;
    start.snappedAt = reads;
    return isFirstTime;
  }

  private Start startOf(int id) {
    if (id > starts.size()) {
      starts.add(new Start());
    }
    return starts.get(id - 1);
  }

  private boolean read(@Nullable Object object) {
    if (object == null) {
      return false;
    }
    reads++;
    owner = 0;
    hasRead = false;
    owned.search(object, enter);
    return hasRead;
  }

  private boolean enter(Object object) {
    int known = objects.size();
    int id = objects.add(object);
    Start start = startOf(id);
    boolean isOwner = owner == 0;
    owner = isOwner ? id : owner;
    // What was read for another object keeps its start, so a chain of new objects is read once.
    if (id <= known
        && !isOwner
        && start.snappedAt == 0
        && (start.search == reads || start.owner != owner)) {
      return false;
    }
    start.owner = owner;
    start.search = reads;
    start.snappedAt = 0;
    if (blended.graph().types().nearestShapeOf(object) instanceof ClassShape shape
        && !shape.blends().isEmpty()) {
      readValues(object, shape, start);
    }
    return true;
  }

  private void readValues(Object object, ClassShape shape, Start start) {
    Buffers values = start.values != null ? start.values : spareValuesOf(shape).poll();
    if (values == null) {
      values = new Buffers(shape.poseLayout());
      values.reserve(1);
    }
    start.shape = shape;
    start.values = values;
    one[0] = object;
    shape.readPose(one, 1, values);
    one[0] = null;
    hasRead = true;
  }

  private ArrayDeque<Buffers> spareValuesOf(ClassShape shape) {
    return spareValues.computeIfAbsent(shape, unused -> new ArrayDeque<>());
  }
}
