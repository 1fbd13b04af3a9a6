package trial;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A state as reflection sees it. What the JDK hides, such as a seed, shows in the game's trace. */
final class Dump {
  private final List<Object> objects = new ArrayList<>();
  private final Map<Object, Integer> numbers = new IdentityHashMap<>();

  /** Returns a line for each object. The game's own static fields may count as its objects'. */
  static List<String> of(Object root, boolean withStatics) {
    Dump dump = new Dump();
    dump.name(root);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < dump.objects.size(); i++) {
      Object object = dump.objects.get(i);
      boolean isOwn = object.getClass().getClassLoader() == root.getClass().getClassLoader();
      StringBuilder line = new StringBuilder(object.getClass().getName());
      for (Object part : contents(object, withStatics && isOwn)) {
        line.append(' ').append(dump.name(part));
      }
      // A copy shares the constants of enums with its source.
      if (withStatics || !(object instanceof Enum)) {
        lines.add(line.toString());
      }
    }
    return lines;
  }

  private String name(Object object) {
    if (object == null
        || object instanceof Number
        || object instanceof CharSequence
        || object instanceof Boolean
        || object instanceof Character) {
      return String.valueOf(object);
    } else if (numbers.putIfAbsent(object, objects.size()) == null) {
      objects.add(object);
    }
    return "#" + numbers.get(object);
  }

  private static List<Object> contents(Object object, boolean withStatics) {
    List<Object> contents = new ArrayList<>();
    if (object.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(object); i++) {
        contents.add(Array.get(object, i));
      }
      // A save file does not keep the spare room of a library's collection.
      while (!contents.isEmpty() && isBlank(contents.get(contents.size() - 1))) {
        contents.remove(contents.size() - 1);
      }
    } else if (object instanceof Collection) {
      contents.addAll((Collection<?>) object);
    } else if (object instanceof Map) {
      contents.addAll(((Map<?, ?>) object).keySet());
      contents.addAll(((Map<?, ?>) object).values());
    } else {
      if (object instanceof Enum) {
        contents.add(object.toString());
      }
      addFields(object, withStatics, contents);
    }
    return contents;
  }

  private static boolean isBlank(Object element) {
    return element == null || element.equals(0);
  }

  private static void addFields(Object object, boolean withStatics, List<Object> contents) {
    for (Class<?> type = object.getClass();
        !type.getName().startsWith("java.");
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        if (!Modifier.isTransient(modifiers) && (withStatics || !Modifier.isStatic(modifiers))) {
          field.setAccessible(true);
          try {
            contents.add(field.get(object));
          } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
          }
        }
      }
    }
  }
}
