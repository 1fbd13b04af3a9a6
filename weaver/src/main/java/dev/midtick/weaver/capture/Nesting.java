package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** Says where in the source a class is declared. */
final class Nesting {
  private Nesting() {}

  /** Returns whether a method or an initializer holds the class, or one that encloses it. */
  static boolean isLocal(ClassNode type, Build build) {
    return withEnclosing(type, build).stream().anyMatch(step -> step.outerClass != null);
  }

  /** Returns a class and those that enclose it, from the inside out. */
  static Set<ClassNode> withEnclosing(ClassNode type, Build build) {
    Set<ClassNode> steps = new LinkedHashSet<>();
    ClassNode step = type;
    while (step != null && steps.add(step)) {
      String outer = enclosingClass(step);
      ClassFile file = outer == null ? null : build.find(outer);
      step = file == null ? null : file.outline();
    }
    return steps;
  }

  /** Returns the name of the top-level class that is or holds a class. */
  static String topLevel(String name, Build build) {
    ClassFile file = name.contains("$") ? build.find(name) : null;
    return file == null
        ? name
        : withEnclosing(file.outline(), build).stream()
            .map(step -> step.name)
            .reduce(name, (inner, outer) -> outer);
  }

  /** Returns null for a top-level class. */
  static @Nullable String enclosingClass(ClassNode type) {
    InnerClassNode entry = entryOf(type);
    return type.outerClass != null || entry == null ? type.outerClass : entry.outerName;
  }

  /** Returns the name of a nested class in the source, or null if it is anonymous. */
  static @Nullable String simpleName(ClassNode type) {
    InnerClassNode entry = entryOf(type);
    return entry == null ? null : entry.innerName;
  }

  private static @Nullable InnerClassNode entryOf(ClassNode type) {
    return type.innerClasses.stream()
        .filter(entry -> entry.name.equals(type.name))
        .findFirst()
        .orElse(null);
  }
}
