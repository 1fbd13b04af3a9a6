package dev.midtick.internal;

import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one kind of {@link FieldHandle}. It is a record because HotSpot takes the fields of a
 * constant record to be constants, and so can inline the access.
 */
@Unportable("A game with -Amidtick.portable has no handles.")
record BoxingHandle(
    Function<Object, @Nullable Object> getter, BiConsumer<Object, @Nullable Object> setter)
    implements FieldHandle {
  static FieldHandle of(VarHandle field) {
    return new BoxingHandle(
        HandleCalls.function(withHolder(field, VarHandle.AccessMode.GET)),
        HandleCalls.consumer(withHolder(field, VarHandle.AccessMode.SET)));
  }

  private static MethodHandle withHolder(VarHandle field, VarHandle.AccessMode mode) {
    MethodHandle access = field.toMethodHandle(mode);
    return field.coordinateTypes().isEmpty()
        ? MethodHandles.dropArguments(access, 0, Object.class)
        : access;
  }

  @Override
  public @Nullable Object get(Object holder) {
    return getter.apply(holder);
  }

  @Override
  public void set(Object holder, @Nullable Object value) {
    setter.accept(holder, value);
  }
}
