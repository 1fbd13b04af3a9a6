package dev.midtick.internal.type;

import dev.midtick.internal.TypeTable;
import dev.midtick.internal.platform.BinaryNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The shapes of the entries of a {@link TypeTable}. */
final class DeclaredShapes {
  private final Map<String, Shape> byName = new HashMap<>();
  private final Map<String, Shape> bySupertype = new LinkedHashMap<>();

  /** By the name of each class that they are declared for, the shapes of the adapters. */
  private final Map<String, Adapter> adapters = new HashMap<>();

  private final Map<Shape, String> firstNames = new HashMap<>();

  DeclaredShapes(TypeTable table, Function<TypeTable.ByContainerAdapter, Shape> containers) {
    for (TypeTable.Entry entry : table.entries()) {
      Shape shape = Leaf.VALUE;
      if (entry.handling() instanceof TypeTable.ByContainerAdapter container) {
        shape = containers.apply(container);
      } else if (entry.handling() instanceof TypeTable.ByValueAdapter value) {
        shape = new AdaptedValue(value);
      }
      for (String name : entry.classes()) {
        byName.put(name, shape);
      }
      for (String name : entry.supertypes()) {
        bySupertype.put(name, shape);
      }
      if (shape.isNode()) {
        addAdapter(entry, shape);
      }
    }
  }

  private void addAdapter(TypeTable.Entry entry, Shape shape) {
    List<String> names = new ArrayList<>(entry.classes());
    names.addAll(entry.supertypes());
    for (String name : names) {
      firstNames.putIfAbsent(shape, name);
      adapters.put(name, new Adapter(shape, names.size() == 1 && entry.supertypes().isEmpty()));
    }
  }

  @Nullable Adapter adapterNamed(String className) {
    return adapters.get(className);
  }

  @Nullable String nameOf(Shape adapter) {
    return firstNames.get(adapter);
  }

  /** Returns the shape for a class itself, else that for its nearest supertype, else null. */
  @Nullable Shape find(Class<?> type) {
    Shape exact = byName.get(BinaryNames.of(type));
    if (exact != null) {
      return exact;
    }
    Map<String, Class<?>> supertypes = new HashMap<>();
    addWithSupertypes(type, supertypes);
    Class<?> nearest = null;
    for (String name : bySupertype.keySet()) {
      Class<?> above = supertypes.get(name);
      if (above != null && (nearest == null || nearest.isAssignableFrom(above))) {
        nearest = above;
      }
    }
    return nearest == null ? null : bySupertype.get(BinaryNames.of(nearest));
  }

  private static void addWithSupertypes(@Nullable Class<?> type, Map<String, Class<?>> out) {
    if (type != null && out.put(BinaryNames.of(type), type) == null) {
      addWithSupertypes(type.getSuperclass(), out);
      for (Class<?> above : type.getInterfaces()) {
        addWithSupertypes(above, out);
      }
    }
  }
}
