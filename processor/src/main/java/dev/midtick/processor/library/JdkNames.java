package dev.midtick.processor.library;

import java.util.Set;
import java.util.stream.Stream;

/** What a class's name alone says about it. */
public final class JdkNames {
  private static final Set<String> OPEN =
      Set.of(
          "java.lang.Object",
          "java.lang.Record",
          "java.lang.Number",
          "java.lang.CharSequence",
          "java.lang.Comparable",
          "java.lang.Cloneable",
          "java.io.Serializable");

  private JdkNames() {}

  /** Returns whether a class belongs to the JDK, whose fields generated code cannot reach. */
  public static boolean isJdk(String name) {
    return Stream.of("java.", "javax.", "jdk.", "sun.", "com.sun.").anyMatch(name::startsWith)
        && !name.startsWith("javax.vecmath.");
  }

  /** Returns whether a type says next to nothing about what a field of it holds. */
  public static boolean isOpen(String name) {
    return OPEN.contains(name);
  }
}
