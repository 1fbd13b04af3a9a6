package dev.midtick.internal.doctor.heap;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.type.BlobShape;
import org.jspecify.annotations.Nullable;

/** An array of primitives, or what an adapter saves of an object such as a generator. */
record BlobSlot(BlobShape shape) implements Slot {
  private static final Object[] NONE = {};

  @Override
  public Object read(Object owner) {
    return shape.save(owner, null);
  }

  @Override
  public boolean holds(Object owner, @Nullable Object value) {
    return same(owner.getClass().isArray() ? owner : read(owner), value);
  }

  @Override
  public boolean same(@Nullable Object a, @Nullable Object b) {
    return shape.same(requireNonNull(a), requireNonNull(b));
  }

  @Override
  public void write(Object owner, @Nullable Object value) {
    shape.restore(requireNonNull(value), owner);
  }

  @Override
  public Object[] children(@Nullable Object value) {
    return NONE;
  }
}
