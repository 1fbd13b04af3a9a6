package dev.midtick.internal;

import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;

/** Calls a blend function of another module that generated code cannot name. */
@Unportable("A game with -Amidtick.portable has no handles.")
public final class BlendHandle {
  private final Object function;

  /** A function of floating-point numbers. */
  public interface Real {
    /** Calls it. */
    double blend(double from, double to, float alpha) throws Throwable;
  }

  /** A function of integers. */
  public interface Whole {
    /** Calls it. */
    long blend(long from, long to, float alpha) throws Throwable;
  }

  /** A function of immutable objects. */
  public interface Value {
    /** Calls it. */
    Object blend(Object from, Object to, float alpha) throws Throwable;
  }

  /** Widens the function to the one of this class's methods that suits its type. */
  BlendHandle(MethodHandle handle) {
    Class<?> own = handle.type().returnType();
    if (own == float.class || own == double.class) {
      function = widen(handle, Real.class, double.class);
    } else if (own.isPrimitive()) {
      function = widen(handle, Whole.class, long.class);
    } else {
      function = widen(handle, Value.class, Object.class);
    }
  }

  private static Object widen(MethodHandle handle, Class<?> kind, Class<?> type) {
    return HandleCalls.as(
        kind, "blend", MethodType.methodType(type, type, type, float.class), handle);
  }

  /** Blends floating-point numbers. */
  public double real(double from, double to, float alpha) {
    try {
      return ((Real) function).blend(from, to, alpha);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Blends integers. */
  public long whole(long from, long to, float alpha) {
    try {
      return ((Whole) function).blend(from, to, alpha);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Blends immutable objects. */
  public Object value(Object from, Object to, float alpha) {
    try {
      return ((Value) function).blend(from, to, alpha);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException exception
        ? exception
        : new IllegalStateException("A blend function threw a checked exception", thrown);
  }
}
