package dev.midtick.internal.type.open;

import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodType.methodType;

import dev.midtick.internal.Kind;
import dev.midtick.internal.array.Boxes;
import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A field behind a handle. A primitive goes as its bits, so that nothing is boxed. */
@Unportable("Only a class file leads here, and Android has none.")
final class HandleField extends OpenField {
  // The first two are for an object, and the others for a primitive.
  private @Nullable Function<Object, @Nullable Object> getter;
  private @Nullable BiConsumer<Object, @Nullable Object> setter;
  private @Nullable ToLongFunction<Object> bitsGetter;
  private @Nullable ObjLongConsumer<Object> bitsSetter;

  /** The first letter of the field's descriptor. */
  private final char sort;

  HandleField(ClassFile.Member member, Class<?> owner, VarHandle handle) {
    super(
        member.name(),
        kindOf(member),
        handle.varType(),
        member.isSynthetic() && kindOf(member) == Kind.LINK,
        member.isFinal() ? owner : null);
    sort = member.descriptor().charAt(0);
    MethodHandle get = handle.toMethodHandle(AccessMode.GET);
    MethodHandle set = handle.toMethodHandle(AccessMode.SET);
    if (handle.varType().isPrimitive()) {
      openBits(get, set);
    } else {
      getter = HandleCalls.function(get);
      setter = HandleCalls.consumer(set);
    }
  }

  private static Kind kindOf(ClassFile.Member member) {
    return switch (member.descriptor().charAt(0)) {
      case 'Z' -> Kind.BOOLEAN;
      case 'C' -> Kind.CHAR;
      case 'B', 'S', 'I' -> Kind.INT;
      case 'J' -> Kind.LONG;
      case 'F' -> Kind.FLOAT;
      case 'D' -> Kind.DOUBLE;
      default -> member.isShared() ? Kind.SHARED : Kind.LINK;
    };
  }

  /** Returns the primitive that has these bits, in its box. */
  Object box(long bits) {
    return Boxes.of(sort, bits);
  }

  @Override
  public long bits(Object holder) {
    return Objects.requireNonNull(bitsGetter).applyAsLong(holder);
  }

  @Override
  public @Nullable Object object(Object holder) {
    return Objects.requireNonNull(getter).apply(holder);
  }

  @Override
  public void set(Object holder, long bits, @Nullable Object object) {
    if (bitsSetter != null) {
      bitsSetter.accept(holder, bits);
    } else {
      Objects.requireNonNull(setter).accept(holder, object);
    }
  }

  /** Makes the handles of a primitive field give and take its bits. */
  @SuppressWarnings("unchecked") // They take Object.
  private void openBits(MethodHandle get, MethodHandle set) {
    if (sort == 'F') {
      get = filterReturnValue(get, cast(Float.class, "floatToRawIntBits", int.class, float.class));
      set = filterArguments(set, 1, cast(Float.class, "intBitsToFloat", float.class, int.class));
    } else if (sort == 'D') {
      get =
          filterReturnValue(
              get, cast(Double.class, "doubleToRawLongBits", long.class, double.class));
      set =
          filterArguments(set, 1, cast(Double.class, "longBitsToDouble", double.class, long.class));
    }
    bitsGetter =
        HandleCalls.as(
            ToLongFunction.class, "applyAsLong", methodType(long.class, Object.class), get);
    bitsSetter =
        HandleCalls.as(
            ObjLongConsumer.class, "accept", methodType(void.class, Object.class, long.class), set);
  }

  private static MethodHandle cast(Class<?> owner, String name, Class<?> to, Class<?> from) {
    try {
      return MethodHandles.publicLookup().findStatic(owner, name, methodType(to, from));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
