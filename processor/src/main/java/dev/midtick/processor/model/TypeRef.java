package dev.midtick.processor.model;

import java.util.List;
import javax.lang.model.type.TypeKind;

/**
 * An erased type.
 *
 * @param element the kind of the type, or of its innermost elements if it is an array
 * @param names the simple names from the top-level class inward; empty for a primitive
 * @param typeParameters how many the class has, or -1 if an enclosing instance has some too
 */
public record TypeRef(
    TypeKind element,
    String packageName,
    List<String> names,
    int dimensions,
    Visibility visibility,
    int typeParameters) {
  /** Returns whether this is a primitive, and no array. */
  public boolean isPrimitive() {
    return dimensions == 0 && element.isPrimitive();
  }

  /** Returns whether code in a package can name the type. */
  public boolean isVisibleFrom(String from) {
    return visibility.reaches(packageName, from);
  }

  /** Returns the name that {@link Class#getName} gives the class. */
  public String binaryName() {
    return (packageName.isEmpty() ? "" : packageName + ".") + String.join("$", names);
  }

  /** Returns the name that an import gives the class. */
  public String canonicalName() {
    return (packageName.isEmpty() ? "" : packageName + ".") + String.join(".", names);
  }

  /** Returns the JVM descriptor. */
  public String descriptor() {
    return "[".repeat(dimensions)
        + switch (element) {
          case BOOLEAN -> "Z";
          case LONG -> "J";
          case BYTE, SHORT, CHAR, INT, FLOAT, DOUBLE -> element.name().substring(0, 1);
          default -> "L" + binaryName().replace('.', '/') + ";";
        };
  }

  /** Returns the nested names joined by underscores, as in the names of generated classes. */
  public String flatName() {
    return String.join("_", names);
  }
}
