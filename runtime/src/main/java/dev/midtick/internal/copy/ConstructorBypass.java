package dev.midtick.internal.copy;

import dev.midtick.internal.Field;
import dev.midtick.internal.type.ClassShape;
import java.lang.reflect.Constructor;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All of Midtick's reflection. Only a root with {@code bypassConstructors} gets here. */
final class ConstructorBypass {
  private static final Map<Class<?>, Constructor<?>> BLANKS = new ConcurrentHashMap<>();
  private static final Map<Field, java.lang.reflect.Field> FINALS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private ConstructorBypass() {}

  /** Returns an object on which no constructor has run. */
  static Object allocate(Class<?> type) {
    try {
      Constructor<?> blank = BLANKS.get(type);
      if (blank == null) {
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        blank =
            (Constructor<?>)
                factory
                    .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                    .invoke(
                        factory.getMethod("getReflectionFactory").invoke(null),
                        type,
                        Object.class.getConstructor());
        BLANKS.put(type, blank);
      }
      return blank.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "bypassConstructors cannot create "
              + type.getName()
              + ". It needs the module jdk.unsupported:"
              + " add --add-modules jdk.unsupported, or give the class a no-arg constructor.",
          e);
    }
  }

  /** Copies the final fields that are not links. */
  static void copyFinals(ClassShape shape, Object source, Object target) {
    for (Field field : shape.fields()) {
      if (field.isFinal() && !field.kind().isLink()) {
        try {
          set(field, target, reflect(field).get(source));
        } catch (IllegalAccessException e) {
          throw refused(field, e);
        }
      }
    }
  }

  /** Sets a final field. */
  static void set(Field field, Object target, @Nullable Object value) {
    try {
      reflect(field).set(target, value);
    } catch (IllegalAccessException e) {
      throw refused(field, e);
    }
  }

  private static java.lang.reflect.Field reflect(Field field) {
    return FINALS.computeIfAbsent(field, ConstructorBypass::find);
  }

  private static java.lang.reflect.Field find(Field field) {
    String name = field.name().substring(field.name().lastIndexOf('.') + 1);
    for (java.lang.reflect.Field declared :
        Objects.requireNonNull(field.declaringClass()).getDeclaredFields()) {
      boolean matches =
          field.isOuter()
              ? declared.isSynthetic() && declared.getName().startsWith("this$")
              : declared.getName().equals(name);
      if (matches && declared.trySetAccessible()) {
        return declared;
      }
    }
    throw refused(field, null);
  }

  private static IllegalStateException refused(Field field, @Nullable Exception cause) {
    Class<?> owner = Objects.requireNonNull(field.declaringClass());
    return new IllegalStateException(
        "bypassConstructors cannot set the final field "
            + owner.getName()
            + "."
            + field.name()
            + ". On the module path, add `opens "
            + owner.getPackageName()
            + ";` to its module.",
        cause);
  }
}
