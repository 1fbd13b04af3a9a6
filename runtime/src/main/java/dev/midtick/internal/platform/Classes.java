package dev.midtick.internal.platform;

import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of {@link Class} that Android lacks, and their kin. */
public final class Classes {
  private static final String PRIMITIVE_LETTERS = "ZCBSIJFD";
  private static final Class<?>[] PRIMITIVES = {
    boolean.class,
    char.class,
    byte.class,
    short.class,
    int.class,
    long.class,
    float.class,
    double.class
  };

  /** The class {@code Path}, or null where the platform has none, as before Android 8. */
  public static final @Nullable Class<?> PATH = pathClass();

  private Classes() {}

  private static @Nullable Class<?> pathClass() {
    try {
      return Path.class;
    } catch (NoClassDefFoundError absent) {
      return null;
    }
  }

  /** Returns the class of the arrays of {@code element}. */
  public static Class<?> arrayOf(Class<?> element) {
    return Array.newInstance(element, 0).getClass();
  }

  /** Returns the name of the package of a class that is no array, or "" for the unnamed one. */
  public static String packageOf(Class<?> type) {
    String name = type.getName();
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  /** Returns whether a class is anonymous, even if R8 has left only its name to show that. */
  public static boolean isAnonymous(Class<?> type) {
    String name = type.getName();
    int number = name.length();
    while (number > 0 && Character.isDigit(name.charAt(number - 1))) {
      number--;
    }
    boolean isNumbered = number < name.length() && name.startsWith("$", number - 1);
    return type.isAnonymousClass() || (isNumbered && !type.isSynthetic() && !name.contains("$$"));
  }

  /** Returns a class and its superclasses, from the bottom up. */
  public static List<Class<?>> lineage(Class<?> type) {
    List<Class<?>> lineage = new ArrayList<>();
    for (Class<?> step = type; step != null; step = step.getSuperclass()) {
      lineage.add(step);
    }
    return lineage;
  }

  /**
   * Returns the class with a binary name as {@code neighbour} sees it, without initializing it.
   *
   * @throws TypeNotPresentException if there is none
   */
  public static Class<?> load(Class<?> neighbour, String name) {
    ClassLoader loader = neighbour.getClassLoader();
    try {
      return (loader == null ? ClassLoader.getSystemClassLoader() : loader).loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new TypeNotPresentException(name, e);
    }
  }

  /** The same for a JVM descriptor, such as {@code [Lcom/acme/World$Cell;}. */
  public static Class<?> ofDescriptor(Class<?> neighbour, String descriptor) {
    return switch (descriptor.charAt(0)) {
      case '[' -> arrayOf(ofDescriptor(neighbour, descriptor.substring(1)));
      case 'L' ->
          load(neighbour, descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
      default -> PRIMITIVES[PRIMITIVE_LETTERS.indexOf(descriptor.charAt(0))];
    };
  }
}
