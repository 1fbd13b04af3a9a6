package dev.midtick.internal.doctor.heap;

import org.jspecify.annotations.Nullable;

/** One thing about an object that can change: a field, or all of its contents. */
sealed interface Slot permits FieldSlot, ItemsSlot, BlobSlot {
  /** Returns what the slot holds now, in a form that later changes leave alone. */
  @Nullable Object read(Object owner);

  /** Returns whether the slot still holds what {@link #read} returned. */
  default boolean holds(Object owner, @Nullable Object value) {
    return same(read(owner), value);
  }

  /** Compares two results of {@link #read}. */
  boolean same(@Nullable Object a, @Nullable Object b);

  /** Puts back what {@link #read} returned. */
  void write(Object owner, @Nullable Object value);

  /** Returns the objects that a result of {@link #read} leads to. */
  @Nullable Object[] children(@Nullable Object value);
}
