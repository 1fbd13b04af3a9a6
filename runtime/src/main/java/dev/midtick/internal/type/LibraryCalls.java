package dev.midtick.internal.type;

import java.lang.invoke.MethodType;

/** For the few places where the runtime itself calls a library that it does not depend on. */
public final class LibraryCalls {
  private LibraryCalls() {}

  /** Returns the class of this name from the library that holds {@code neighbour}. */
  static Class<?> load(Class<?> neighbour, String name) {
    String descriptor = "()L" + name.replace('.', '/') + ";";
    return MethodType.fromMethodDescriptorString(descriptor, neighbour.getClassLoader())
        .returnType();
  }

  /** Explains what a call into the class of this name threw. An error goes on as it is. */
  public static IllegalStateException failure(String className, Throwable cause) {
    if (cause instanceof Error error) {
      throw error;
    }
    return new IllegalStateException(
        "Midtick cannot use "
            + className
            + " in this release of the library. If a shrinker runs, make it keep that class.",
        cause);
  }
}
