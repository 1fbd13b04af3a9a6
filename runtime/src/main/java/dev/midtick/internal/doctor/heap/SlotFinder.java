package dev.midtick.internal.doctor.heap;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the slots of each class: its adapter's view if it has one, else its fields. */
@Unportable("The doctor needs a desktop JVM.")
final class SlotFinder {
  private static final Slot[] NONE = {};

  private final TypeRegistry types;
  private final Gaps gaps;
  private final Map<Class<?>, Slot[]> known = new HashMap<>();

  SlotFinder(TypeRegistry types, Gaps gaps) {
    this.types = types;
    this.gaps = gaps;
  }

  static boolean isOpen(Class<?> type) {
    return type.getModule().isOpen(Classes.packageOf(type), SlotFinder.class.getModule());
  }

  /** Returns the nearest class from {@code type} upwards that declares a field, or null. */
  static @Nullable Class<?> declarerOf(Class<?> type, String name) {
    for (Class<?> step = type; step != null; step = step.getSuperclass()) {
      if (instanceFields(step).anyMatch(field -> field.getName().equals(name))) {
        return step;
      }
    }
    return null;
  }

  static boolean hasOnlyPrimitives(Class<?> type) {
    return instanceFields(type).allMatch(field -> field.getType().isPrimitive());
  }

  private static Stream<Field> instanceFields(Class<?> type) {
    try {
      return Stream.of(type.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()));
    } catch (LinkageError e) { // The watch reports such a class as a gap.
      return Stream.empty();
    }
  }

  Slot[] of(Object object) {
    return known.computeIfAbsent(object.getClass(), unused -> find(object));
  }

  Slot[] staticsOf(Class<?> type) {
    List<Slot> slots = new ArrayList<>();
    addFields(type, true, slots);
    return slots.toArray(NONE);
  }

  private Slot[] find(Object object) {
    Class<?> type = object.getClass();
    // libGDX's collections take turns with two iterators of their own, which even reading changes.
    if (object instanceof Iterator && type.getName().startsWith("com.badlogic.gdx.")) {
      return NONE;
    }
    Slot adapted = slotOf(types.adaptedShapeOf(type));
    if (adapted != null) {
      return new Slot[] {adapted};
    }
    List<Slot> slots = new ArrayList<>();
    Class<?> step = type;
    for (; !ClassOrigin.isJdk(step); step = step.getSuperclass()) {
      if (!ClassOrigin.hasUnwatchedFields(step)) {
        addFields(step, false, slots);
      }
    }
    addJdkPart(step, slots);
    return slots.toArray(NONE);
  }

  /** Adds what can be seen of a JDK class, whose private fields are closed to reflection. */
  private void addJdkPart(Class<?> type, List<Slot> slots) {
    boolean isMap = Map.class.isAssignableFrom(type);
    if (isMap || Collection.class.isAssignableFrom(type)) {
      if (!Modifier.isAbstract(type.getModifiers())) {
        slots.add(new ItemsSlot(null, isMap));
      }
      return;
    }
    for (Field field : type.getFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
        slots.add(new FieldSlot(field));
      }
    }
  }

  private static @Nullable Slot slotOf(@Nullable Shape shape) {
    if (shape instanceof ContainerShape container) {
      return new ItemsSlot(container, container.has(Trait.MAP));
    }
    return shape instanceof BlobShape blob ? new BlobSlot(blob) : null;
  }

  private void addFields(Class<?> type, boolean statics, List<Slot> slots) {
    if (Proxy.isProxyClass(type)) {
      return; // Its fields are constants, in a module that no user can open.
    }
    try {
      for (Field field : type.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        boolean constant =
            Modifier.isFinal(modifiers)
                && (field.getType().isPrimitive() || field.getType() == String.class);
        if (Modifier.isStatic(modifiers) != statics
            || constant
            || (statics && field.isSynthetic())) {
          continue;
        }
        if (field.trySetAccessible()) {
          slots.add(new FieldSlot(field));
        } else {
          gaps.closed(type);
        }
      }
    } catch (LinkageError e) { // The type of a field is not on the class path.
      gaps.unreadable(type, e);
    }
  }
}
