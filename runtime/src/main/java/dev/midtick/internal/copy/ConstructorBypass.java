package dev.midtick.internal.copy;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reflection on state objects. Only a root with {@code bypassConstructors} gets here. */
@Unportable("bypassConstructors needs a desktop JVM.")
public final class ConstructorBypass {
  private static final Map<Class<?>, Constructor<?>> BLANKS = new ConcurrentHashMap<>();
  private static final Map<Field, java.lang.reflect.Field> FINALS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final Map<ClassShape, List<java.lang.reflect.Field>> UNSAVED =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final int DEEPEST_SCRATCH = 3;

  private ConstructorBypass() {}

  /** Returns an object on which no constructor has run. */
  public static Object allocate(Class<?> type) {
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
        set(field, target, get(field, source));
      }
    }
  }

  /**
   * Gives a blank object what a constructor would have put in the fields that are not state: its
   * constants, and scratch objects of its own. A transient field that is not final stays empty, as
   * after deserialization.
   */
  static void fillUnsaved(ClassShape shape, Graph graph, Object source, Object blank) {
    try {
      for (java.lang.reflect.Field field :
          UNSAVED.computeIfAbsent(shape, ConstructorBypass::findUnsaved)) {
        Object value = field.get(source);
        field.set(
            blank,
            value == null || field.getType().isPrimitive() ? value : standIn(field, value, graph));
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(
          "bypassConstructors cannot set the fields of " + shape.name(), e);
    }
  }

  /**
   * Gives a blank object new scratch objects in its final fields that are not state, and returns
   * the names of those for which there is no constructor.
   */
  public static List<String> fillScratch(ClassShape shape, Object blank) {
    List<String> empty = new ArrayList<>();
    for (java.lang.reflect.Field field :
        UNSAVED.computeIfAbsent(shape, ConstructorBypass::findUnsaved)) {
      if (Modifier.isFinal(field.getModifiers())) {
        try {
          field.set(blank, field.getType().getConstructor().newInstance());
        } catch (ReflectiveOperationException noSuchConstructor) {
          empty.add(field.getName());
        }
      }
    }
    return empty;
  }

  /** Describes the fields that {@link #fillScratch} leaves empty, as shared ones. */
  public static List<Field> finalsWithoutScratch(ClassShape shape) {
    return UNSAVED.computeIfAbsent(shape, ConstructorBypass::findUnsaved).stream()
        .filter(field -> Modifier.isFinal(field.getModifiers()) && !hasScratch(field.getType()))
        .filter(
            field -> shape.fields().stream().noneMatch(own -> own.name().equals(field.getName())))
        .map(field -> Field.of(field.getName(), Kind.SHARED, 0).finalIn(field.getDeclaringClass()))
        .collect(toList());
  }

  private static boolean hasScratch(Class<?> type) {
    return Arrays.stream(type.getConstructors()).anyMatch(each -> each.getParameterCount() == 0);
  }

  private static List<java.lang.reflect.Field> findUnsaved(ClassShape shape) {
    // A renamed field would pass for one that is not saved.
    if (!BinaryNames.of(shape.type()).equals(shape.type().getName())) {
      throw new IllegalStateException(
          "bypassConstructors needs the names of "
              + shape.name()
              + " and its fields. Give the shrinker the rules in META-INF/proguard of the game's jar.");
    }
    Set<String> saved = shape.fields().stream().map(Field::name).collect(Collectors.toSet());
    Map<String, Integer> seen = new HashMap<>();
    List<java.lang.reflect.Field> unsaved = new ArrayList<>();
    for (java.lang.reflect.Field field : instanceFields(shape.type())) {
      String label =
          "super.".repeat(seen.merge(field.getName(), 1, Integer::sum) - 1) + field.getName();
      boolean staysEmpty =
          Modifier.isTransient(field.getModifiers()) && !Modifier.isFinal(field.getModifiers());
      if (!saved.contains(label)
          && !staysEmpty
          && !field.isSynthetic()
          && field.trySetAccessible()) {
        unsaved.add(field);
      }
    }
    return unsaved;
  }

  private static List<java.lang.reflect.Field> instanceFields(Class<?> type) {
    return Classes.lineage(type).stream()
        .flatMap(step -> Arrays.stream(step.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .collect(toList());
  }

  /** Returns what a copy has where its source has {@code value}, which is not saved. */
  private static @Nullable Object standIn(java.lang.reflect.Field field, Object value, Graph graph)
      throws IllegalAccessException {
    Shape shape = graph.types().shapeOf(value);
    if (shape == Leaf.VALUE || shape == Leaf.SHARED) {
      return value;
    } else if (graph.idOf(value) != 0) {
      // The copy must not reach into its source.
      return null;
    } else if (shape instanceof BlobShape blob) {
      return blob.create(value);
    } else if (shape instanceof ContainerShape container && !Shapes.isView(shape)) {
      return Shapes.isImmutable(shape) ? value : container.create(value, new Object[0]);
    } else if (isNumbers(value, DEEPEST_SCRATCH)) {
      return cloneNumbers(value);
    } else if (shape instanceof ClassShape type && type.backing() != null) {
      return emptyCollection(type, value);
    }
    // What a library sets once and Midtick ignores, such as a pool's constructor, never changes.
    int modifiers = field.getModifiers();
    return Modifier.isFinal(modifiers) && !Modifier.isTransient(modifiers) ? value : null;
  }

  private static @Nullable Object emptyCollection(ClassShape type, Object like) {
    try {
      return type.slices()[0].create(like, new Object[0]);
    } catch (Throwable e) {
      throw new IllegalStateException("The constructor of " + type.name() + " threw " + e, e);
    }
  }

  /**
   * Returns whether an object is made of nothing but numbers, as a vector, a matrix or a ray is.
   */
  private static boolean isNumbers(@Nullable Object value, int depth)
      throws IllegalAccessException {
    if (value == null || PrimitiveArrays.isOne(value.getClass())) {
      return true;
    }
    Class<?> type = value.getClass();
    boolean numbers = depth > 0 && !type.isArray() && !type.isRecord() && !type.isHidden();
    for (java.lang.reflect.Field field : instanceFields(type)) {
      numbers =
          numbers
              && field.trySetAccessible()
              && (field.getType().isPrimitive() || isNumbers(field.get(value), depth - 1));
    }
    return numbers;
  }

  private static Object cloneNumbers(Object value) throws IllegalAccessException {
    if (value.getClass().isArray()) {
      return PrimitiveArrays.copy(value, null);
    }
    Object clone = allocate(value.getClass());
    for (java.lang.reflect.Field field : instanceFields(value.getClass())) {
      field.setAccessible(true);
      Object held = field.get(value);
      field.set(clone, held == null || field.getType().isPrimitive() ? held : cloneNumbers(held));
    }
    return clone;
  }

  /** Reads a final field. */
  public static @Nullable Object get(Field field, Object holder) {
    try {
      return reflect(field).get(holder);
    } catch (IllegalAccessException e) {
      throw refused(field, e);
    }
  }

  /** Sets a final field. */
  public static void set(Field field, Object target, @Nullable Object value) {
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
            + Classes.packageOf(owner)
            + ";` to its module.",
        cause);
  }
}
