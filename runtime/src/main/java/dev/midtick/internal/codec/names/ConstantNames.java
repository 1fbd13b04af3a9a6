package dev.midtick.internal.codec.names;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.type.ClassShape;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The objects in the static final fields of state classes. A file names them, so that a loaded game
 * can still compare with them by identity.
 */
public final class ConstantNames {
  private ConstantNames() {}

  /** Shows {@code out} the constants of a class, which this initializes. */
  public static void forEach(ClassShape shape, BiConsumer<String, Object> out) {
    for (ClassAccessor slice : shape.slices()) {
      List<String> names = slice.constantNames();
      @Nullable Object[] constants = names.isEmpty() ? new Object[0] : slice.constants();
      for (int i = 0; i < names.size(); i++) {
        show(names.get(i), constants[i], out);
      }
    }
  }

  private static void show(String name, @Nullable Object constant, BiConsumer<String, Object> out) {
    if (constant != null) {
      out.accept(name, constant);
    }
    if (constant instanceof Object[] elements) {
      for (int i = 0; i < elements.length; i++) {
        if (elements[i] != null) {
          out.accept(name + "[" + i + "]", elements[i]);
        }
      }
    }
  }

  /** Returns the constant that has this name in a file, or null. */
  public static @Nullable Object find(ClassNames classes, String name) {
    int dot = Math.max(0, name.lastIndexOf('.'));
    String present = classes.present(name.substring(0, dot)) + name.substring(dot);
    int bracket = present.indexOf('[');
    String field = bracket < 0 ? present : present.substring(0, bracket);
    ClassAccessor owner = classes.constantOwners().get(field);
    if (owner == null) {
      return null;
    }
    Object constant = owner.constants()[owner.constantNames().indexOf(field)];
    if (bracket < 0) {
      return constant;
    }
    String digits = present.substring(bracket + 1, Math.max(bracket + 1, present.length() - 1));
    int index = digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : Integer.MAX_VALUE;
    return constant instanceof Object[] array && index < array.length ? array[index] : null;
  }
}
