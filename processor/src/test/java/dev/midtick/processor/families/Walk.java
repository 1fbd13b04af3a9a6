package dev.midtick.processor.families;

import dev.midtick.internal.WasFinal;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A graph as reflection sees it, with no help from Midtick. Equal graphs have equal lines. */
final class Walk {
  /** One step out of an object. {@code order} sorts the steps of a hash container. */
  record Step(String name, @Nullable Object target, String order) {}

  private static final Map<Class<?>, Map<String, Field>> FIELDS = new HashMap<>();
  private static final Set<Class<?>> PLAIN = Set.of(String.class, Boolean.class, Character.class);

  final List<Object> objects = new ArrayList<>();
  final List<String> lines = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();

  Walk(Object root) {
    text(root);
    for (int i = 0; i < objects.size(); i++) {
      lines.add("#" + i + " " + describe(objects.get(i)));
    }
  }

  boolean contains(Object object) {
    return numbers.containsKey(object);
  }

  private String describe(Object object) {
    if (object instanceof BitSet
        || object instanceof StringBuilder
        || object instanceof AtomicLong) {
      return object.getClass().getName() + object;
    }
    List<Step> steps = steps(object);
    if (!hasOrder(object)) {
      steps.sort(Comparator.comparing(Step::order));
    }
    // An immutable container's private class depends on its size.
    String type = object.getClass().getName();
    StringBuilder line =
        new StringBuilder(type.contains("Immutable") ? type.replaceAll("(12|1|N)$", "") : type);
    steps.forEach(
        step -> line.append(' ').append(step.order).append('=').append(text(step.target)));
    return line.toString();
  }

  private static boolean hasOrder(Object object) {
    return !(object instanceof Set || object instanceof Map)
        || object instanceof LinkedHashSet
        || object instanceof LinkedHashMap;
  }

  private String text(@Nullable Object value) {
    if (value == null || isPlain(value.getClass())) {
      return value == null ? "null" : value.getClass().getSimpleName() + ":" + value;
    } else if (isValue(value.getClass())) {
      return "(" + describe(value) + ")";
    } else if (numbers.putIfAbsent(value, objects.size()) == null) {
      objects.add(value);
    }
    return "#" + numbers.get(value);
  }

  static boolean isPlain(Class<?> type) {
    return type.isPrimitive()
        || Enum.class.isAssignableFrom(type)
        || (Number.class.isAssignableFrom(type) && type != AtomicLong.class)
        || PLAIN.contains(type);
  }

  private static boolean isValue(Class<?> type) {
    return isValue(type, new LinkedHashSet<>());
  }

  private static boolean isValue(Class<?> type, Set<Class<?>> assumed) {
    return isPlain(type)
        || (type.isRecord()
            && (!assumed.add(type)
                || fields(type).values().stream()
                    .allMatch(field -> isValue(field.getType(), assumed))));
  }

  /** Returns the saved fields of a family's class, by their names in paths. */
  static Map<String, Field> fields(Class<?> type) {
    return FIELDS.computeIfAbsent(type, Walk::findFields);
  }

  private static Map<String, Field> findFields(Class<?> type) {
    Map<String, Field> fields = new LinkedHashMap<>();
    Map<String, Integer> seen = new HashMap<>();
    for (Class<?> step = type; step.getName().startsWith("family"); step = step.getSuperclass()) {
      for (Field field : step.getDeclaredFields()) {
        String name =
            "super.".repeat(seen.merge(field.getName(), 1, Integer::sum) - 1) + field.getName();
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
          field.setAccessible(true);
          fields.put(name, field);
        }
      }
    }
    return fields;
  }

  static @Nullable Object read(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  private static List<Step> steps(Object object) {
    List<Step> steps = new ArrayList<>();
    if (object instanceof Optional<?> optional) {
      steps.add(new Step("", optional.orElse(null), ""));
    } else if (object instanceof AtomicReference<?> reference) {
      steps.add(new Step("", reference.get(), ""));
    } else if (object instanceof Map<?, ?> map) {
      map.forEach(
          (key, value) -> {
            String entry = "[" + steps.size() / 2 + "]";
            steps.add(new Step(entry + ".key", key, keyText(key)));
            steps.add(
                new Step(
                    isPlain(key.getClass()) ? "[" + key + "]" : entry + ".value",
                    value,
                    keyText(key)));
          });
    } else {
      for (Object item : items(object)) {
        steps.add(
            new Step("[" + steps.size() + "]", item, object instanceof Set ? keyText(item) : ""));
      }
      fields(object.getClass())
          .forEach((name, field) -> steps.add(new Step("." + name, read(field, object), name)));
    }
    return steps;
  }

  static String keyText(Object key) {
    return isPlain(key.getClass())
        ? key.toString()
        : "tag"
            + steps(key).stream()
                .filter(step -> step.order.equals("id"))
                .findFirst()
                .orElseThrow()
                .target;
  }

  private static Collection<?> items(Object object) {
    if (object instanceof Collection<?> collection) {
      return collection;
    } else if (object instanceof AtomicReferenceArray<?> array) {
      Object[] items = new Object[array.length()];
      Arrays.setAll(items, array::get);
      return Arrays.asList(items);
    }
    Object[] items = new Object[object.getClass().isArray() ? Array.getLength(object) : 0];
    Arrays.setAll(items, i -> Array.get(object, i));
    return Arrays.asList(items);
  }

  /** Returns whether a path, which starts with its dot, leads to a field of {@code holder}. */
  static boolean leadsTo(Object from, String path, Object holder, String field) {
    return (from == holder && path.equals("." + field))
        || steps(from).stream()
            .anyMatch(
                step ->
                    step.target != null
                        && !isPlain(step.target.getClass())
                        && path.startsWith(step.name)
                        && leadsTo(step.target, path.substring(step.name.length()), holder, field));
  }

  /** Returns whether a field is final in its source. */
  static boolean isFinal(Field field) {
    return Modifier.isFinal(field.getModifiers()) || field.isAnnotationPresent(WasFinal.class);
  }
}
