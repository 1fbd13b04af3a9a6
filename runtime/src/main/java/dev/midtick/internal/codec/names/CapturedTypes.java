package dev.midtick.internal.codec.names;

import dev.midtick.internal.Field;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.type.ClassShape;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The enums and arrays that one file may name: the state's, and those that are the types of its
 * closures' fields or of a library's anonymous classes', which the processor never saw.
 */
public final class CapturedTypes {
  private final ClassNames classes;
  private final StoredState state;
  private @Nullable Map<String, Class<?>> ofClosures;

  /** Serves a state whose closures have their tables by the time of the first question. */
  public CapturedTypes(ClassNames classes, StoredState state) {
    this.classes = classes;
    this.state = state;
  }

  /** Returns whether the file may name a class. */
  public boolean knows(Class<?> type) {
    return find(ClassNames.nameOf(type)) == type;
  }

  /** Returns the class that has or once had this name, or null. */
  public @Nullable Class<?> find(String name) {
    Class<?> type = classes.find(name);
    if (type != null) {
      return type;
    } else if (ofClosures == null) {
      ofClosures = typesOfClosures();
    }
    return ofClosures.get(name);
  }

  private Map<String, Class<?>> typesOfClosures() {
    Map<String, Class<?>> found = new HashMap<>();
    for (StoredTable table : state.tablesOf(Form.FIELDS)) {
      Closure closure =
          table.count() > 0 && Closure.isNamedBy(table.name())
              ? classes.closures().find(table.name())
              : null;
      ClassShape shape = closure == null ? null : classes.closures().shapeOf(closure);
      if (closure == null && table.count() > 0 && classes.types().isIncluded(table.name())) {
        shape = classes.shape(table.name());
      }
      if (shape != null) {
        shape.fields().forEach(field -> add(field, found));
      }
    }
    return found;
  }

  /** A local class has no canonical name, and the compiler numbers its binary one. */
  private static void add(Field field, Map<String, Class<?>> found) {
    Class<?> type = field.declared().erasure();
    for (; type != null && type.getCanonicalName() != null; type = type.getComponentType()) {
      if (type.isArray() || type.isEnum()) {
        found.put(ClassNames.nameOf(type), type);
      }
    }
  }
}
