package dev.midtick.internal.type;

import dev.midtick.internal.type.open.ClassFile;
import java.util.function.Predicate;

/** Finds a library's objects whose fields are only the address of what they hold. */
final class NativeHandles {
  private NativeHandles() {}

  /** Returns whether the included part of a class has a {@code long} and uses native memory. */
  static boolean includes(Class<?> type, Predicate<String> isIncluded) {
    boolean hasAddress = false;
    boolean usesNativeMemory = false;
    for (Class<?> step = type; step != null; step = step.getSuperclass()) {
      ClassFile file = isIncluded.test(step.getName()) ? ClassFile.of(step) : null;
      if (file != null) {
        hasAddress |= file.fields().stream().anyMatch(field -> field.descriptor().equals("J"));
        usesNativeMemory |= file.usesNativeMemory();
      }
    }
    return hasAddress && usesNativeMemory;
  }
}
