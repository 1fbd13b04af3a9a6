package dev.midtick.internal.codec.read;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedTable;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What hooks do to the saved static fields, and to the program's objects in them. A read undoes it,
 * so it is kept here until a loop loads the state. A snapshot would not do: it would also undo what
 * the caller does to the new objects in between.
 */
final class StaticEdits {
  private final List<Contents> watched = new ArrayList<>();
  private final List<Contents> edited = new ArrayList<>();

  /** What one object holds itself: values, and references in {@code links}. */
  @SuppressWarnings("ArrayRecordComponent") // Shapes take arrays, and nothing calls equals.
  private record Contents(
      Shape shape, Object object, @Nullable Object values, @Nullable Object[] links) {}

  /** Notes the contents of the objects that both snapshots have. */
  void watch(SavedState running, SavedState loaded) {
    Set<Object> lasting = Collections.newSetFromMap(new IdentityHashMap<>());
    running.tables().forEach(table -> table.forEach((object, id, row) -> lasting.add(object)));
    for (SavedTable table : loaded.tables()) {
      table.forEach(
          (object, id, row) -> {
            if (lasting.contains(object)) {
              watched.add(read(table.type().shape(), object));
            }
          });
    }
  }

  /** Keeps the contents of those that have changed since. */
  void collect() {
    for (Contents before : watched) {
      Contents now = read(before.shape, before.object);
      if (!isSame(before, now)) {
        edited.add(now);
      }
    }
    watched.clear();
    // A key's hash or order may depend on its fields.
    edited.sort(Comparator.comparing(each -> each.shape instanceof ContainerShape));
  }

  boolean isEmpty() {
    return edited.isEmpty();
  }

  /** Writes what was kept. */
  void apply() {
    for (Contents each : edited) {
      if (each.shape instanceof ClassShape shape && each.values instanceof Buffers values) {
        shape.restore(new Object[] {each.object}, 1, values, each.links);
      } else if (each.shape instanceof BlobShape shape && each.values != null) {
        shape.restore(each.values, each.object);
      } else if (each.shape instanceof ContainerShape shape
          && !shape.refusesWrites(each.object)
          && !shape.holds(each.object, each.links, 0, each.links.length, new Items())) {
        shape.write(each.object, each.links, 0, each.links.length);
      }
    }
  }

  private static Contents read(Shape shape, Object object) {
    if (shape instanceof ClassShape fields) {
      Buffers values = fields.valuesOf(object);
      @Nullable Object[] links = new Object[fields.keptLinks()];
      ArrayFill.setAll(links, column -> fields.link(object, column));
      return new Contents(shape, object, values, links);
    } else if (shape instanceof BlobShape blob) {
      return new Contents(shape, object, blob.save(object, null), new Object[0]);
    }
    Items items = new Items();
    ((ContainerShape) shape).read(object, items);
    return new Contents(shape, object, null, Arrays.copyOf(items.array(), items.size()));
  }

  private static boolean isSame(Contents a, Contents b) {
    if (a.shape instanceof BlobShape blob && a.values != null && b.values != null) {
      return blob.same(a.values, b.values);
    } else if (a.values instanceof Buffers x
        && b.values instanceof Buffers y
        && !(x.samePrimitives(y, 1) && Refs.same(x.refs, 0, y.refs, 0, x.refs.length))) {
      return false;
    }
    return a.links.length == b.links.length && Refs.same(a.links, 0, b.links, 0, a.links.length);
  }
}
