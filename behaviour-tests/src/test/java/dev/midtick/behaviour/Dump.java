package dev.midtick.behaviour;

import static com.google.common.truth.Truth.assertThat;

import java.awt.Color;
import java.awt.Polygon;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/**
 * A state as reflection sees it, with no help from Midtick: the judge of checksums, diffs and
 * copies. It sees more than they do, such as what a shared field leads to.
 */
public final class Dump {
  /** How many links deep the members of a hash container are read to put them in order. */
  private static final int SORTING_DEPTH = 3;

  private final List<Object> objects = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();

  private Dump() {}

  /** Returns one line for each object. Equal states, aliases included, have equal lines. */
  public static List<String> of(Object root) {
    Dump dump = new Dump();
    List<String> lines = new ArrayList<>(List.of(dump.name(root)));
    for (int i = 0; i < dump.objects.size(); i++) {
      Object object = dump.objects.get(i);
      lines.add(typeOf(object) + contents(object).stream().map(dump::name).toList());
    }
    return lines;
  }

  /** Fails unless the two states are equal. */
  public static void assertEqualStates(Object actual, Object expected) {
    assertThat(of(actual)).containsExactlyElementsIn(of(expected)).inOrder();
  }

  private String name(Object object) {
    if (object == null) {
      return "null";
    } else if (object.getClass().isRecord() || object instanceof Optional || isPlain(object)) {
      return typeOf(object)
          + (isPlain(object) ? text(object) : contents(object).stream().map(this::name).toList());
    } else if (numbers.putIfAbsent(object, objects.size()) == null) {
      objects.add(object);
    }
    return "#" + numbers.get(object);
  }

  private static String typeOf(Object object) {
    String name = object.getClass().getName();
    // The JDK picks the private class of an immutable container or a wrapper as it likes.
    boolean isWrapper = name.startsWith("java.util.") && name.contains("Collections$");
    return object.getClass().isSynthetic() ? "lambda" : isWrapper ? "wrapper" : name;
  }

  private static boolean isPlain(Object object) {
    return object instanceof Enum
        || object instanceof Random
        || object.getClass().isSynthetic()
        || (object.getClass().getModule().isNamed()
            && !(object.getClass().isArray()
                || object instanceof Collection
                || object instanceof Map
                || object instanceof Optional
                || object instanceof AtomicReference));
  }

  private static String text(Object plain) {
    if (plain.getClass().isSynthetic() || plain instanceof Comparator) {
      return "";
    } else if (plain instanceof Polygon polygon) {
      return IntStream.range(0, polygon.npoints)
          .mapToObj(i -> polygon.xpoints[i] + "," + polygon.ypoints[i])
          .toList()
          .toString();
    } else if (plain instanceof Color colour) {
      return " " + colour.getRGB();
    } else if (plain instanceof Random random) {
      return draws(random);
    }
    return " " + plain;
  }

  /** A generator is what it will draw, which a serialized copy shows without disturbing it. */
  private static String draws(Random random) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
        out.writeObject(random);
      }
      Random copy =
          (Random)
              new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
      return " " + copy.nextGaussian() + " " + copy.nextLong();
    } catch (IOException | ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  private static List<Object> contents(Object object) {
    if (object.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(object))
          .mapToObj(i -> Array.get(object, i))
          .toList();
    } else if (object instanceof Optional<?> optional) {
      return Arrays.asList(new Object[] {optional.orElse(null)});
    } else if (object instanceof AtomicReference<?> reference) {
      return Arrays.asList(new Object[] {reference.get()});
    } else if (!(object instanceof Collection || object instanceof Map)) {
      return fields(object);
    }
    List<List<Object>> entries = new ArrayList<>();
    if (object instanceof Map<?, ?> map) {
      map.forEach((key, value) -> entries.add(Arrays.asList(key, value)));
    } else {
      ((Collection<?>) object).forEach(item -> entries.add(Arrays.asList(new Object[] {item})));
    }
    if (isInHashOrder(object)) {
      entries.sort(Comparator.comparing(entry -> outline(entry, SORTING_DEPTH)));
    }
    return entries.stream().flatMap(List::stream).toList();
  }

  private static boolean isInHashOrder(Object container) {
    return (container instanceof Set || container instanceof Map)
        && !(container instanceof LinkedHashSet
            || container instanceof LinkedHashMap
            || container instanceof SortedSet
            || container instanceof SortedMap);
  }

  private static String outline(Object object, int depth) {
    if (object == null || isPlain(object)) {
      return object == null ? "null" : text(object);
    }
    return depth == 0 || isInHashOrder(object)
        ? typeOf(object)
        : typeOf(object) + contents(object).stream().map(each -> outline(each, depth - 1)).toList();
  }

  /** Up to libGDX 1.12, a camera's {@code update} writes this before it reads it. */
  private static boolean isScratch(Field field) {
    return field.getName().equals("tmp")
        && field.getDeclaringClass().getSimpleName().equals("OrthographicCamera");
  }

  private static List<Object> fields(Object object) {
    List<Object> values = new ArrayList<>();
    for (Class<?> type = object.getClass();
        !type.getModule().isNamed();
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
            && !isScratch(field)) {
          field.setAccessible(true);
          try {
            values.add(field.get(object));
          } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
          }
        }
      }
    }
    return values;
  }
}
