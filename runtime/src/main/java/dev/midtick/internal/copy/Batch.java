package dev.midtick.internal.copy;

import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Source objects of one shape and one {@link Role}. They are few enough to stay in the processor's
 * cache, with their copies, while several loops run over them.
 */
final class Batch {
  static final int MAX_SIZE = 256;

  /** Where the copy of an object comes from. */
  enum Role {
    /** The root, or an object that no final field holds. */
    FREE,
    /** A final field holds it, so its copy is what the holder's copy has in that field. */
    PINNED,
    /** A part that has one holder, whose generated code copies it. */
    OWNED
  }

  final Table table;
  final Role role;
  final int[] rows;
  final int[] ids;
  final Object[] objects;

  /** By slot. Null unless the slot holds only parts that have no other holder. */
  private final @Nullable Object[] @Nullable [] ownedParts;

  Batch(Table table, Role role, int[] rows) {
    this.table = table;
    this.role = role;
    this.rows = rows;
    ids = new int[rows.length];
    objects = new Object[rows.length];
    for (int i = 0; i < rows.length; i++) {
      ids[i] = table.id(rows[i]);
      objects[i] = Objects.requireNonNull(table.objects()[rows[i]]);
    }
    ownedParts = new Object[table.shape() instanceof ClassShape type ? type.linkCount() : 0][];
  }

  Shape shape() {
    return table.shape();
  }

  int size() {
    return ids.length;
  }

  /** Returns the id that a link of the object at {@code index} leads to, or 0. */
  int edge(int index, int slot) {
    return table.edge(rows[index], slot);
  }

  /** Returns whether a slot holds only parts that have no other holder. */
  boolean owns(int slot) {
    return ownedParts[slot] != null;
  }

  /** Returns each object's part in a slot that the batch owns. */
  @Nullable Object[] parts(int slot) {
    return Objects.requireNonNull(ownedParts[slot]);
  }

  void own(int slot, @Nullable Object[] parts) {
    ownedParts[slot] = parts;
  }
}
