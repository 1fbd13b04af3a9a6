package dev.midtick.internal.codec.names;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.type.open.CannotOpenException;
import dev.midtick.internal.type.open.StaticField;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Names the shared objects that static final fields hold, such as {@code Interpolation.linear} or a
 * library's marker. It looks in an object's own types, and among the saved static fields.
 */
public final class SharedConstants {
  private final ClassNames classes;
  private final TypeRegistry types;
  private final Map<Class<?>, List<StaticField>> finals = new HashMap<>();
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
  private @Nullable SortedMap<String, Object> saved;

  SharedConstants(ClassNames classes) {
    this.classes = classes;
    types = classes.types();
  }

  /** Returns the name of a constant that is this object, or null. */
  @SuppressWarnings("ReferenceEquality") // Shared objects go by identity.
  public @Nullable String nameOf(Object object) {
    if (types.shapeOf(object) != Leaf.SHARED) {
      return null;
    }
    return names.computeIfAbsent(
        object,
        unused -> {
          String name = nameIn(object.getClass(), object);
          return name != null
              ? name
              : saved().entrySet().stream()
                  .filter(entry -> entry.getValue() == object)
                  .map(Map.Entry::getKey)
                  .findFirst()
                  .orElse(null);
        });
  }

  /** The classes above the object's are initialized already, as is mostly the one around it. */
  @SuppressWarnings("ReferenceEquality")
  private @Nullable String nameIn(@Nullable Class<?> owner, Object object) {
    if (owner == null) {
      return null;
    }
    for (Map.Entry<String, Object> constant : listed(owner).entrySet()) {
      if (constant.getValue() == object) {
        return BinaryNames.of(owner) + "." + constant.getKey();
      }
    }
    for (StaticField field : finalsOf(owner)) {
      Class<?> type = field.type();
      if (type != null && type.isInstance(object) && valueOf(field) == object) {
        return BinaryNames.of(owner) + "." + field.name();
      }
    }
    String name = nameIn(owner.getSuperclass(), object);
    for (Class<?> above : owner.getInterfaces()) {
      name = name != null ? name : nameIn(above, object);
    }
    return name == null && owner.isAnonymousClass()
        ? nameIn(owner.getEnclosingClass(), object)
        : name;
  }

  /** Returns the shared object that has this name, or null. */
  public @Nullable Object find(String name) {
    int dot = name.lastIndexOf('.');
    Class<?> owner = dot < 0 ? null : classes.find(name.substring(0, dot));
    Object listed = owner == null ? null : listed(owner).get(name.substring(dot + 1));
    if (listed != null && types.shapeOf(listed) == Leaf.SHARED) {
      return listed;
    }
    for (StaticField field : owner == null ? List.<StaticField>of() : finalsOf(owner)) {
      Object value = field.name().equals(name.substring(dot + 1)) ? valueOf(field) : null;
      if (value != null && types.shapeOf(value) == Leaf.SHARED) {
        return value;
      }
    }
    return saved().get(name);
  }

  /** Those that generated code reads are known where there are no class files too. */
  private Map<String, Object> listed(Class<?> owner) {
    Map<String, Object> listed = new LinkedHashMap<>();
    Catalog.Constants constants = classes.sharedConstants(owner);
    if (constants != null) {
      Object[] objects = constants.objects().get();
      for (int i = 0; i < objects.length; i++) {
        listed.put(constants.names().get(i), objects[i]);
      }
    }
    return listed;
  }

  private List<StaticField> finalsOf(Class<?> owner) {
    return finals.computeIfAbsent(
        owner,
        unused ->
            BinaryNames.isOfJdk(owner) || owner.isArray() || !classes.knows(owner)
                ? List.of()
                : StaticField.allOf(owner).stream()
                    .filter(field -> field.member().isFinal() && !field.member().isSynthetic())
                    .collect(toList()));
  }

  private static @Nullable Object valueOf(StaticField field) {
    try {
      return field.value();
    } catch (CannotOpenException closed) {
      return null;
    }
  }

  private SortedMap<String, Object> saved() {
    if (saved == null) {
      saved = new TreeMap<>();
      for (Object holder : types.statics()) {
        ClassShape shape = (ClassShape) types.shapeOf(holder);
        for (Field field : shape.fields()) {
          Object value =
              field.isFinal() && field.kind().isLink() ? shape.link(holder, field.column()) : null;
          if (value != null && types.shapeOf(value) == Leaf.SHARED) {
            saved.put(shape.name() + "." + field.name(), value);
          }
        }
      }
    }
    return saved;
  }
}
