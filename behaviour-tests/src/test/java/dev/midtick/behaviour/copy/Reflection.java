package dev.midtick.behaviour.copy;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;

/** Reads and writes a {@link Fleet} by reflection, so that no generated code judges itself. */
final class Reflection {
  private static final ClassValue<Field[]> FIELDS =
      new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
          Field[] fields =
              Arrays.stream(type.getDeclaredFields())
                  .filter(field -> !field.isSynthetic())
                  .toArray(Field[]::new);
          Field.setAccessible(fields, true);
          return fields;
        }
      };

  private Reflection() {}

  /** Returns the fields or items of one object. */
  static List<Object> slots(Object object) {
    List<Object> slots = new ArrayList<>();
    if (object instanceof List<?> list) {
      slots.addAll(list);
    } else if (object instanceof float[] floats) {
      for (float value : floats) {
        slots.add(value);
      }
    } else {
      for (Field field : FIELDS.get(object.getClass())) {
        slots.add(get(field, object));
      }
    }
    return slots;
  }

  static boolean isLink(Object slot) {
    return slot != null && !(slot instanceof Number) && !(slot instanceof String);
  }

  /** Returns all that {@code root} reaches, in an order that depends only on its shape. */
  static List<Object> objects(Object root) {
    IdentityHashMap<Object, Object> seen = new IdentityHashMap<>();
    seen.put(root, root);
    List<Object> objects = new ArrayList<>(List.of(root));
    for (int i = 0; i < objects.size(); i++) {
      for (Object slot : slots(objects.get(i))) {
        if (isLink(slot) && seen.put(slot, slot) == null) {
          objects.add(slot);
        }
      }
    }
    return objects;
  }

  /** Returns the slots of each object, with each link as the number of its object in the list. */
  static List<List<Object>> dump(List<Object> objects) {
    IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    objects.forEach(object -> numbers.put(object, numbers.size()));
    List<List<Object>> rows = new ArrayList<>();
    for (Object object : objects) {
      List<Object> row = slots(object);
      row.replaceAll(slot -> isLink(slot) ? "#" + numbers.get(slot) : slot);
      row.add(object.getClass());
      rows.add(row);
    }
    return rows;
  }

  /** Gives all numbers and texts new values. Floats are whole, so a blend of them is exact. */
  static void scramble(Object root, Random random) {
    for (Object object : objects(root)) {
      if (object instanceof float[] floats) {
        floats[random.nextInt(floats.length)] = random.nextInt(1000);
      } else if (!(object instanceof List)) {
        for (Field field : FIELDS.get(object.getClass())) {
          if (field.getType() == String.class) {
            set(field, object, random.nextBoolean() ? "a" : "b");
          } else if (field.getType().isPrimitive() && !field.getName().equals("life")) {
            set(field, object, random.nextInt(1000));
          }
        }
      }
    }
  }

  /** Returns the place of a field among the {@link #slots} of an object. */
  static int slotOf(Object object, String name) {
    return Arrays.stream(FIELDS.get(object.getClass())).map(Field::getName).toList().indexOf(name);
  }

  private static Object get(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  private static void set(Field field, Object object, Object value) {
    try {
      field.set(object, value);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
