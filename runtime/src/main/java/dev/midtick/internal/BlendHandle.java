package dev.midtick.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Calls a blend function of another module that generated code cannot name. */
public final class BlendHandle {
  private final MethodHandle function;

  /** Widens the function to the one of this class's methods that suits its type. */
  BlendHandle(MethodHandle function) {
    Class<?> own = function.type().returnType();
    Class<?> number = own == float.class || own == double.class ? double.class : long.class;
    Class<?> type = own.isPrimitive() ? number : Object.class;
    this.function =
        MethodHandles.explicitCastArguments(
            function, MethodType.methodType(type, type, type, float.class));
  }

  /** Blends floating-point numbers. */
  public double real(double from, double to, float alpha) {
    try {
      return (double) function.invokeExact(from, to, alpha);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Blends integers. */
  public long whole(long from, long to, float alpha) {
    try {
      return (long) function.invokeExact(from, to, alpha);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Blends immutable objects. */
  public Object value(Object from, Object to, float alpha) {
    try {
      return (Object) function.invokeExact(from, to, alpha);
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
