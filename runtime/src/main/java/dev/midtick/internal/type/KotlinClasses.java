package dev.midtick.internal.type;

import org.jspecify.annotations.Nullable;

/** What the runtime tells from the name of a class of Kotlin's standard library. */
final class KotlinClasses {
  private KotlinClasses() {}

  /** Returns whether a class is the library's, and not one that the JVM made for a lambda. */
  private static boolean includes(Class<?> type) {
    return type.getName().startsWith("kotlin.") && !type.isSynthetic();
  }

  /** The weaver opens the one field of state that these have, a reference's receiver. */
  static boolean isBaseOfFunctions(Class<?> type) {
    return type.getName().startsWith("kotlin.jvm.internal.");
  }

  /** Returns the cause and the fix for an unknown class, or null if it is none of Kotlin's. */
  static @Nullable String adviceOn(Class<?> type) {
    for (Class<?> step = type; step != null; step = step.getSuperclass()) {
      if (step.getName().startsWith("kotlin.coroutines.")) {
        return "A coroutine's progress cannot be saved. Keep its step and its variables in a class"
            + " of the state, or mark the field @Shared if ticks never resume it.";
      }
    }
    if (type.getName().equals("kotlin.random.Random$Default")) {
      return "Its seed cannot be read. Use Random(seed) or a GameRandom.";
    }
    return includes(type)
        ? "Midtick has no code for this class of Kotlin's library. In place of a sequence, an"
            + " iterator or a view, hold a list or a map of its own, as toList() gives. Or mark the"
            + " field @Shared if ticks never change it."
        : null;
  }
}
