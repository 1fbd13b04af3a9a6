package dev.midtick.processor.games;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A game as reflection sees it, with no help from Midtick: what closures capture, the order of hash
 * containers and, if asked, static fields and enum constants. What the JDK hides shows in the
 * trace.
 */
final class TrueState {
  private final List<Object> objects = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final boolean withGlobals;

  private final boolean withOuters;

  private TrueState(boolean withGlobals, boolean withOuters) {
    this.withGlobals = withGlobals;
    this.withOuters = withOuters;
  }

  /** Returns one line for each object. */
  static List<String> of(Object world, boolean withGlobals) {
    return lines(world, new TrueState(withGlobals, true));
  }

  /**
   * Leaves out the links to enclosing objects, since a file lacks those that nothing reads. A wrong
   * one that is read shows in the trace.
   */
  static List<String> ofLoadable(Object world) {
    return lines(world, new TrueState(true, false));
  }

  private static List<String> lines(Object world, TrueState state) {
    state.name(world);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < state.objects.size(); i++) {
      Object object = state.objects.get(i);
      String type = object.getClass().getName().replaceFirst("[$][$]Lambda.*", " lambda");
      lines.add(type + state.contents(object).stream().map(state::name).toList());
    }
    return lines;
  }

  private String name(Object object) {
    if (object == null
        || object instanceof Number
        || object instanceof CharSequence
        || object instanceof Boolean
        || object instanceof Character
        || (object instanceof Enum && !withGlobals)) {
      return String.valueOf(object);
    } else if (object instanceof Record) {
      return contents(object).stream().map(this::name).toList().toString();
    } else if (numbers.putIfAbsent(object, objects.size()) == null) {
      objects.add(object);
    }
    return "#" + numbers.get(object);
  }

  private List<Object> contents(Object object) {
    List<Object> contents = new ArrayList<>();
    if (object.getClass().isArray()) {
      IntStream.range(0, Array.getLength(object)).forEach(i -> contents.add(Array.get(object, i)));
    } else if (object instanceof Collection<?> items) {
      contents.addAll(items);
    } else if (object instanceof Map<?, ?> map) {
      contents.addAll(map.keySet());
      contents.addAll(map.values());
    } else if (object instanceof Optional<?> optional) {
      optional.ifPresent(contents::add);
    }
    for (Class<?> type = object.getClass();
        !type.getModule().isNamed();
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if ((withGlobals || !Modifier.isStatic(field.getModifiers()))
            && (withOuters || !field.getName().startsWith("this$"))) {
          contents.add(read(field, object));
        }
      }
    }
    return contents;
  }

  private static Object read(Field field, Object holder) {
    field.setAccessible(true);
    try {
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
