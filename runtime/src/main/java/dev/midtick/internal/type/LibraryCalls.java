package dev.midtick.internal.type;

/** For the few places where the runtime itself calls a library that it does not depend on. */
public final class LibraryCalls {
  private LibraryCalls() {}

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
