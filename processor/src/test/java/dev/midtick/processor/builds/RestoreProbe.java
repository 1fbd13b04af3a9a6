package dev.midtick.processor.builds;

import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Finds by reflection which {@code int} fields of a tree of objects a snapshot covers. */
final class RestoreProbe {
  private record Cell(Object owner, Field field) {}

  private final ClassLoader loader;
  private final List<Cell> cells = new ArrayList<>();

  RestoreProbe(ClassLoader loader) {
    this.loader = loader;
  }

  @SuppressWarnings("unchecked")
  List<String> restoredFields(String rootName, String... extras) throws Exception {
    Object root = create(rootName);
    for (String extra : extras) {
      ((List<Object>) root.getClass().getField("things").get(root)).add(create(extra));
    }
    Snapshot<Object> snapshot = ((StateOps<Object>) create(rootName + "Ops")).newSnapshot();
    snapshot.capture(root);
    change(root);
    snapshot.restore();
    List<String> restored = new ArrayList<>();
    for (Cell cell : cells) {
      if (cell.field.getInt(cell.owner) == 0) {
        restored.add(cell.field.getName());
      }
    }
    return restored;
  }

  private Object create(String name) throws Exception {
    Constructor<?> constructor = loader.loadClass(name).getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private void change(Object object) throws Exception {
    if (object instanceof List<?> list) {
      for (Object element : list) {
        change(element);
      }
    }
    for (Class<?> type = object.getClass();
        loader.equals(type.getClassLoader());
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        field.setAccessible(true);
        if (field.getType() == int.class) {
          field.setInt(object, 1);
          cells.add(new Cell(object, field));
        } else if (field.get(object) != null) {
          change(field.get(object));
        }
      }
    }
  }
}
