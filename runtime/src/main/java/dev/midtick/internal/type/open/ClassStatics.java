package dev.midtick.internal.type.open;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a class file says about static state. Reading it loads and initialises nothing.
 *
 * @param fields the static fields that the class declares
 * @param usedClasses the binary names of the classes that it extends, encloses or uses in its code
 * @param hasPlainInitializer whether no program can tell when the class was initialised
 */
public record ClassStatics(
    List<ClassFile.Member> fields, List<String> usedClasses, boolean hasPlainInitializer) {
  /** Reads the class with a binary name from where {@code neighbour} came from, or returns null. */
  public static @Nullable ClassStatics read(Class<?> neighbour, String name) {
    try {
      ClassFileParser parser = ClassFileParser.open(neighbour, name);
      return parser == null ? null : parser.parseStatics();
    } catch (IOException unreadable) {
      return null;
    }
  }
}
