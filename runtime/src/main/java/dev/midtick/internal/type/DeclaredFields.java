package dev.midtick.internal.type;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.type.open.ClassFile;
import java.util.List;

/** Tells which fields the source of a class declares. */
final class DeclaredFields {
  private DeclaredFields() {}

  /**
   * Returns the instance fields that a class declares, less the transient ones. Returns none where
   * the platform keeps no class files that can be read, as on Android.
   */
  static List<String> of(Class<?> type) {
    ClassFile file = ClassFile.of(type);
    return file == null
        ? List.of()
        : file.fields().stream()
            .filter(field -> !field.isTransient() && !field.isSynthetic())
            .map(ClassFile.Member::name)
            .collect(toList());
  }

  /** Returns whether a class declares an instance field of this name, transient or not. */
  static boolean includes(Class<?> type, String name) {
    ClassFile file = ClassFile.of(type);
    return file != null && file.fields().stream().anyMatch(field -> field.name().equals(name));
  }

  /**
   * Returns whether a class surely declares no instance field. What an anonymous class captures
   * does not count, just as for a lambda. Where there are no class files, nothing is sure.
   */
  static boolean surelyNone(Class<?> type) {
    ClassFile file = ClassFile.of(type);
    return file != null && !file.declaresFields();
  }

  /** Returns whether a class surely neither declares a field nor uses one that it captured. */
  static boolean surelyNoState(Class<?> type) {
    ClassFile file = ClassFile.of(type);
    return file != null && !file.declaresFields() && !file.mayUseCaptures();
  }
}
