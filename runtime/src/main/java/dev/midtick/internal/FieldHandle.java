package dev.midtick.internal;

import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of a {@code VarHandle} in code that is compiled for Java 8, which cannot name
 * that class. The static methods are those of {@link Handles}.
 */
@Unportable("A game with -Amidtick.portable has no handles.")
public interface FieldHandle {
  /** Returns a handle on an instance field. */
  static FieldHandle field(
      MethodHandles.Lookup caller, Class<?> owner, String name, Class<?> type) {
    return BoxingHandle.of(Handles.field(caller, owner, name, type));
  }

  /** Returns a handle on a static field. */
  static FieldHandle staticField(
      MethodHandles.Lookup caller, Class<?> owner, String name, Class<?> type) {
    return BoxingHandle.of(Handles.staticField(caller, owner, name, type));
  }

  /** Returns a handle on an enclosing instance, or null if the compiler dropped it as unused. */
  static @Nullable FieldHandle outer(MethodHandles.Lookup caller, Class<?> inner, Class<?> outer) {
    var handle = Handles.outer(caller, inner, outer);
    return handle == null ? null : BoxingHandle.of(handle);
  }

  /** Reads a static field, which ignores the holder. */
  default @Nullable Object get() {
    return get(this);
  }

  /** Reads the field of an object. */
  @Nullable Object get(Object holder);

  /** Writes a static field. */
  default void set(@Nullable Object value) {
    set(this, value);
  }

  /** Writes the field of an object. */
  void set(Object holder, @Nullable Object value);
}
