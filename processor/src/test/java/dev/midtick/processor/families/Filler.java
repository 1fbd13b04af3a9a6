package dev.midtick.processor.families;

import com.google.common.reflect.TypeToken;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Builds a random graph of one family, with aliases and cycles, and changes it at random. */
final class Filler {
  // A hash container that grows past this loses its order, which a restore rightly reports.
  private static final int LARGEST = 6;

  private record Made(Object object, TypeToken<?> type, boolean mutable) {}

  final Object root;
  private final List<Class<?>> classes;
  private final boolean setsFinals;
  private final Random random;
  private final List<Made> made = new ArrayList<>();
  private final Map<List<TypeToken<?>>, Boolean> suitable = new HashMap<>();

  /** Takes the family's classes, the root first. */
  Filler(List<Class<?>> classes, boolean setsFinals, Random random)
      throws ReflectiveOperationException {
    this.classes = classes;
    this.setsFinals = setsFinals;
    this.random = random;
    root = instance(TypeToken.of(classes.get(0)), 4);
  }

  /** Changes some objects, among them those that the root no longer reaches. */
  void churn(int changes) throws ReflectiveOperationException {
    for (int i = 0; i < changes; i++) {
      Made victim = made.get(random.nextInt(made.size()));
      if (victim.mutable) {
        change(victim.object, victim.type, 2);
      }
    }
  }

  /** Returns a value for a field of an object that this filler made, or null if it finds none. */
  @Nullable Object valueFor(Field field, Object holder) throws ReflectiveOperationException {
    Made owner = made.stream().filter(each -> each.object == holder).findFirst().orElseThrow();
    return value(owner.type.resolveType(field.getGenericType()), field.getType(), 1);
  }

  private @Nullable Object value(TypeToken<?> type, Class<?> erased, int depth)
      throws ReflectiveOperationException {
    Class<?> raw = type.getRawType();
    if (Walk.isPlain(raw)) {
      return plain(raw);
    }
    List<Made> aliases =
        depth <= 0 || random.nextInt(4) == 0
            ? made.stream()
                .filter(each -> raw.isInstance(each.object) && suits(each.type, type))
                .toList()
            : List.of();
    if (!aliases.isEmpty()) {
      return pick(aliases).object;
    } else if (depth <= 0) {
      return null;
    } else if (raw.isArray()) {
      // A generic class makes its T[] as an Object[], whatever T is.
      boolean isErased = erased.isArray() && erased != raw;
      return fill(
          Array.newInstance((isErased ? erased : raw).getComponentType(), random.nextInt(4)),
          type,
          depth);
    } else if (raw.getName().startsWith("java.")) {
      return container(type, depth);
    }
    List<TypeToken<?>> choices = new ArrayList<>(List.of(type));
    classes.stream()
        .filter(
            each ->
                each.getTypeParameters().length == 0
                    && raw.isAssignableFrom(each)
                    && suits(TypeToken.of(each), type))
        .forEach(each -> choices.add(TypeToken.of(each)));
    choices.removeIf(choice -> Modifier.isAbstract(choice.getRawType().getModifiers()));
    return choices.isEmpty() ? null : instance(pick(choices), depth);
  }

  private @Nullable Object value(TypeToken<?> type, int depth) throws ReflectiveOperationException {
    return value(type, type.getRawType(), depth);
  }

  private boolean suits(TypeToken<?> have, TypeToken<?> want) {
    return suitable.computeIfAbsent(
        List.of(have, want), unused -> want.isArray() ? have.equals(want) : have.isSubtypeOf(want));
  }

  private Object plain(Class<?> type) {
    int number = random.nextInt(200) - 100;
    double real = random.nextInt(8) == 0 ? pick(List.of(-0.0, 0.0, Double.NaN)) : number / 8.0;
    return switch (type.getSimpleName()) {
      case "boolean" -> number < 0;
      case "byte" -> (byte) number;
      case "short" -> (short) (number * 300);
      case "char", "Character" -> (char) (number * 300);
      case "int", "Integer" -> number * 1000;
      case "long" -> (long) number << 50;
      case "float" -> (float) real;
      case "double", "Double" -> real;
      case "String" -> "s" + number;
      case "BigInteger" -> BigInteger.valueOf(number);
      default -> pick(Arrays.asList(type.getEnumConstants()));
    };
  }

  private Object container(TypeToken<?> type, int depth) throws ReflectiveOperationException {
    Class<?> raw = type.getRawType();
    if (raw == Optional.class) {
      return keep(Optional.ofNullable(value(argument(type, 0), depth - 1)), type, false);
    } else if (raw == AtomicReferenceArray.class) {
      return fill(new AtomicReferenceArray<>(2), type, depth);
    } else if (!Collection.class.isAssignableFrom(raw) && raw != Map.class) {
      return fill(raw.getConstructor().newInstance(), type, depth);
    }
    Object container =
        fill(Containers.create(raw, argument(type, 0).getRawType(), random), type, depth);
    Object frozen = random.nextInt(6) == 0 ? Containers.frozen(container, raw) : container;
    return frozen == container ? container : keep(frozen, type, false);
  }

  private Object instance(TypeToken<?> type, int depth) throws ReflectiveOperationException {
    Class<?> raw = type.getRawType();
    Constructor<?> constructor =
        Arrays.stream(raw.getDeclaredConstructors())
            .filter(candidate -> !candidate.isSynthetic())
            .max(Comparator.comparing(Constructor::getParameterCount))
            .orElseThrow();
    constructor.setAccessible(true);
    if (raw.isRecord()) {
      List<@Nullable Object> components = new ArrayList<>();
      for (RecordComponent component : raw.getRecordComponents()) {
        components.add(
            value(type.resolveType(component.getGenericType()), component.getType(), depth - 1));
      }
      return keep(constructor.newInstance(components.toArray()), type, false);
    }
    Object object =
        keep(
            constructor.getParameterCount() == 0
                ? constructor.newInstance()
                : constructor.newInstance(0),
            type,
            true);
    for (Field field : Walk.fields(raw).values()) {
      TypeToken<?> fieldType = type.resolveType(field.getGenericType());
      if (field.getName().equals("id")) {
        field.set(object, made.size());
      } else if (setsFinals || !Walk.isFinal(field)) {
        field.set(object, value(fieldType, field.getType(), depth - 1));
      } else if (!field.getType().isPrimitive()) {
        fill(Objects.requireNonNull(field.get(object)), fieldType, depth - 1);
      }
    }
    return object;
  }

  private Object fill(Object object, TypeToken<?> type, int depth)
      throws ReflectiveOperationException {
    keep(object, type, true);
    for (int i = 0; i < 3; i++) {
      change(object, type, depth);
    }
    return object;
  }

  @SuppressWarnings("unchecked") // The items are made to suit the declared type.
  private void change(Object object, TypeToken<?> type, int depth)
      throws ReflectiveOperationException {
    if (object instanceof Collection<?> collection) {
      Object item = value(argument(type, 0), depth - 1);
      if (makeRoom(collection) && item != null) {
        ((Collection<Object>) collection).add(item);
      }
    } else if (object instanceof Map<?, ?> map) {
      Object key = value(argument(type, 0), depth - 1);
      Object item = value(argument(type, 1), depth - 1);
      if (makeRoom(map.keySet()) && key != null && item != null) {
        ((Map<Object, Object>) map).put(key, item);
      }
    } else if (object instanceof AtomicReference<?> reference) {
      ((AtomicReference<@Nullable Object>) reference).set(value(argument(type, 0), depth - 1));
    } else if (object instanceof AtomicReferenceArray<?> array) {
      ((AtomicReferenceArray<@Nullable Object>) array)
          .set(random.nextInt(2), value(argument(type, 0), depth - 1));
    } else if (object instanceof BitSet bits) {
      bits.flip(random.nextInt(130));
    } else if (object instanceof StringBuilder text) {
      text.append(random.nextInt(10));
    } else if (object instanceof AtomicLong number) {
      number.set(random.nextLong());
    } else if (object.getClass().isArray() && Array.getLength(object) > 0) {
      Array.set(
          object,
          random.nextInt(Array.getLength(object)),
          value(Objects.requireNonNull(type.getComponentType()), depth - 1));
    } else {
      List<Field> fields =
          Walk.fields(object.getClass()).values().stream().filter(Filler::canChange).toList();
      if (!fields.isEmpty()) {
        Field field = pick(fields);
        field.set(
            object,
            value(
                type.resolveType(field.getGenericType()),
                field.getType(),
                random.nextInt(depth + 2) - 1));
      }
    }
  }

  static boolean canChange(Field field) {
    return !Walk.isFinal(field) && !field.getName().equals("id");
  }

  /** Sometimes removes an item. Returns whether one more fits. */
  private boolean makeRoom(Collection<?> items) {
    if (!items.isEmpty() && random.nextInt(4) == 0) {
      // Sorting by text keeps identity hashes from steering the run.
      List<?> sorted =
          items instanceof Set
              ? items.stream().sorted(Comparator.comparing(Walk::keyText)).toList()
              : List.copyOf(items);
      Object victim = pick(sorted);
      items.removeIf(item -> item == victim);
    }
    return items.size() < LARGEST;
  }

  private static TypeToken<?> argument(TypeToken<?> type, int index) {
    return TypeToken.of(((ParameterizedType) type.getType()).getActualTypeArguments()[index]);
  }

  private Object keep(Object object, TypeToken<?> type, boolean mutable) {
    made.add(new Made(object, type, mutable));
    return object;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
