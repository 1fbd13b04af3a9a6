package dev.midtick.internal.doctor.heap;

import org.jspecify.annotations.Nullable;

/** One object, or the static fields of one class, with what its slots held. */
final class Watched {
  /** The object, or the class. */
  final Object owner;

  final Slot[] slots;

  /** What the slots held at the start of the ticks that are being compared. */
  @Nullable Object[] values;

  /** What they held when the object was first seen. It is {@link #values} until they differ. */
  final @Nullable Object[] original;

  /** Whether the state reaches the object now. */
  boolean inState;

  /** Whether the state has ever reached it. */
  boolean wasInState;

  /** Where it lay before a tick put it in the state, if it has not always been there. */
  @Nullable Place home;

  /** Where it lies, once that has been asked. */
  @Nullable Place place;

  Watched(Object owner, Slot[] slots) {
    this.owner = owner;
    this.slots = slots;
    values = new Object[slots.length];
    for (int i = 0; i < slots.length; i++) {
      values[i] = slots[i].read(owner);
    }
    original = values;
  }

  void set(int slot, @Nullable Object value) {
    if (values == original) {
      values = original.clone();
    }
    values[slot] = value;
  }
}
