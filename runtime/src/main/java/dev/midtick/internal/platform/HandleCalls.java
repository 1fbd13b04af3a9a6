package dev.midtick.internal.platform;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Calls handles for the rest of the runtime. Below API 26, a dex file has no instruction for {@code
 * invoke} or {@code get} on a handle, so one such call in our jar could fail a game's build even if
 * it never ran. The JVM writes those calls for us instead, as it writes a lambda's class.
 */
@Unportable("A game with -Amidtick.portable has no handles.")
public final class HandleCalls {
  /** By interface, what makes an object of it from a handle. */
  private static final Map<Class<?>, MethodHandle> FACTORIES = new HashMap<>();

  private HandleCalls() {}

  /**
   * Returns an object whose one method calls a handle, and allocates nothing.
   *
   * @param signature the erased signature of that method, to which the handle is cast
   */
  public static <I> I as(Class<I> type, String method, MethodType signature, MethodHandle handle) {
    MethodHandle cast = MethodHandles.explicitCastArguments(handle, signature);
    return type.cast(Objects.requireNonNull(call(factory(type, method, signature), cast)));
  }

  private static synchronized MethodHandle factory(
      Class<?> type, String method, MethodType signature) {
    MethodHandle factory = FACTORIES.get(type);
    if (factory == null) {
      try {
        factory =
            LambdaMetafactory.metafactory(
                    MethodHandles.lookup(),
                    method,
                    methodType(type, MethodHandle.class),
                    signature,
                    MethodHandles.exactInvoker(signature),
                    signature)
                .getTarget();
      } catch (Exception e) {
        throw new IllegalStateException("This JVM cannot implement " + type.getName(), e);
      }
      FACTORIES.put(type, factory);
    }
    return factory;
  }

  /** Returns a handle that takes nothing as a supplier. */
  @SuppressWarnings("unchecked") // It returns Object.
  public static Supplier<@Nullable Object> supplier(MethodHandle handle) {
    return as(Supplier.class, "get", methodType(Object.class), handle);
  }

  /** Returns a handle that takes one argument as a function. */
  @SuppressWarnings("unchecked") // It takes and returns Object.
  public static Function<Object, @Nullable Object> function(MethodHandle handle) {
    return as(Function.class, "apply", MethodType.genericMethodType(1), handle);
  }

  /** Returns a handle that takes two arguments as a consumer. */
  @SuppressWarnings("unchecked") // It takes Object.
  public static BiConsumer<Object, @Nullable Object> consumer(MethodHandle handle) {
    return as(
        BiConsumer.class, "accept", methodType(void.class, Object.class, Object.class), handle);
  }

  /** Returns the function that reads an instance field. */
  public static Function<Object, @Nullable Object> getter(VarHandle field) {
    return function(field.toMethodHandle(AccessMode.GET));
  }

  /** Reads a field slowly. It takes the holder, or nothing for a static field. */
  public static @Nullable Object get(VarHandle field, Object... holder) {
    return call(field.toMethodHandle(AccessMode.GET), holder);
  }

  /** Writes a field slowly. It takes the holder if there is one, and then the value. */
  public static void set(VarHandle field, @Nullable Object... arguments) {
    call(field.toMethodHandle(AccessMode.SET), arguments);
  }

  private static @Nullable Object call(MethodHandle handle, @Nullable Object... arguments) {
    try {
      return handle.invokeWithArguments(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException("A handle threw a checked exception", e);
    }
  }
}
