package dev.midtick.internal.platform;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The names that classes had when the game was compiled. Files and checksums use these and never
 * {@link Class#getName}, which an obfuscator or Android's desugaring changes.
 */
public final class BinaryNames {
  /** Generated code gives the names. Only those that have changed are kept. */
  private static final Map<Class<?>, String> RENAMED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static volatile boolean isAnyRenamed;

  private BinaryNames() {}

  /** Notes the binary name that a class had. */
  public static void put(Class<?> type, String name) {
    if (name.equals(type.getName())) {
      return;
    }
    String other = RENAMED.put(type, name);
    isAnyRenamed = true;
    if (other != null && !other.equals(name)) {
      throw new IllegalStateException(
          "A shrinker has merged the classes "
              + other
              + " and "
              + name
              + ". Give it the rules in META-INF/proguard of Midtick's jars and of the game's.");
    }
  }

  /** Returns what {@link Class#getName} gives in a plain desktop build. */
  public static String of(Class<?> type) {
    String name = isAnyRenamed ? RENAMED.get(type) : null;
    if (name != null) {
      return name;
    } else if (type.isArray()) {
      Class<?> element = type.getComponentType();
      return element.isPrimitive()
          ? type.getName()
          : "[" + (element.isArray() ? of(element) : "L" + of(element) + ";");
    }
    name = type.getName();
    return name.startsWith(DesugaredNames.PREFIX) ? DesugaredNames.of(type) : name;
  }

  /**
   * Returns the class that has a name in a plain desktop build, unless an obfuscator renamed it.
   *
   * @throws TypeNotPresentException if {@code neighbour} sees none
   */
  public static Class<?> load(Class<?> neighbour, String name) {
    // A level of Android that needs a copy of any class needs one of this.
    boolean hasCopies = Duration.class.getName().startsWith(DesugaredNames.PREFIX);
    Class<?> copy = hasCopies ? DesugaredNames.copyOf(neighbour, name) : null;
    return copy != null ? copy : Classes.load(neighbour, name);
  }

  /** As {@link #of}, but an array is as in source code: {@code game.World$Tile[][]}. */
  public static String ofType(Class<?> type) {
    return type.isArray() ? ofType(type.getComponentType()) + "[]" : of(type);
  }

  /** Returns whether a class is in a package below {@code java}, or was before desugaring. */
  public static boolean isOfJdk(Class<?> type) {
    String name = type.getName();
    return name.startsWith("java.") || name.startsWith(DesugaredNames.PREFIX);
  }
}
