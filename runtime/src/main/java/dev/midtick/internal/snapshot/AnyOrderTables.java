package dev.midtick.internal.snapshot;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The hash tables that one restore may leave in another order. It is asked only about a table that
 * has grown, so a steady frame pays nothing.
 */
final class AnyOrderTables {
  private List<? extends Restorable> holders = List.of();
  private boolean hasLibraries;
  private @Nullable Set<Object> marked;

  /** Starts on a restore. The fields of {@code tables} must be back before the first question. */
  void start(List<? extends Restorable> tables, TypeRegistry types) {
    holders = tables;
    hasLibraries = types.opensClasses();
  }

  void reset() {
    holders = List.of();
    marked = null;
  }

  /** Returns whether a table, which is to hold {@code size} of {@code items}, is one of them. */
  boolean contains(ContainerShape shape, Object table, @Nullable Object[] items, int size) {
    if (!shape.has(Trait.UNORDERED)) {
      return false;
    } else if (hasLibraries && hashesByIdentity(shape, items, size)) {
      return true;
    } else if (marked == null) {
      marked = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Restorable each : holders) {
        each.addAnyOrderTables(marked);
      }
    }
    return marked.contains(table);
  }

  /** No two runs give such a table the same order, so there is none to keep. */
  private static boolean hashesByIdentity(
      ContainerShape shape, @Nullable Object[] items, int size) {
    if (!shape.has(Trait.HASHED)) {
      return !shape.has(Trait.VIEW);
    }
    // The hash of one key could match by chance, as that of a small number can.
    for (int i = 0; i < size; i += shape.step()) {
      Object key = items[i];
      if (key != null && key.hashCode() != System.identityHashCode(key)) {
        return false;
      }
    }
    return size > 0;
  }

  /** Adds the tables that the marked fields of some objects hold. */
  static void add(ClassShape shape, @Nullable Object[] objects, int count, Set<Object> out) {
    for (int column = 0; column < shape.linkCount(); column++) {
      for (int row = 0; shape.linkField(column).isInAnyOrder() && row < count; row++) {
        Object holder = objects[row];
        Object table = holder == null ? null : shape.link(holder, column);
        if (table != null) {
          out.add(table);
        }
      }
    }
  }
}
