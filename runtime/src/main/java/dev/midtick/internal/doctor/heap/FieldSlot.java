package dev.midtick.internal.doctor.heap;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A field that has been made accessible. A static one ignores the owner. */
record FieldSlot(Field field) implements Slot {
  private static final Object[] NONE = {};

  @Override
  public @Nullable Object read(Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public boolean holds(Object owner, @Nullable Object value) {
    return Modifier.isFinal(field.getModifiers()) || same(read(owner), value);
  }

  @Override
  public boolean same(@Nullable Object a, @Nullable Object b) {
    return Values.same(a, b);
  }

  @Override
  public void write(Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public @Nullable Object[] children(@Nullable Object value) {
    return value == null || type().isPrimitive() ? NONE : new Object[] {value};
  }

  String name() {
    return field.getName();
  }

  Class<?> type() {
    return field.getType();
  }

  Class<?> declaringClass() {
    return field.getDeclaringClass();
  }

  boolean isTransient() {
    return Modifier.isTransient(field.getModifiers());
  }

  /** Returns whether it holds what a lambda, an anonymous class or a local class captured. */
  boolean isCapture() {
    Class<?> owner = declaringClass();
    return owner.isSynthetic()
        || (field.isSynthetic() && (owner.isAnonymousClass() || owner.isLocalClass()));
  }
}
