package dev.midtick.internal.codec.names;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
import dev.midtick.internal.FieldType;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.type.ClassShape;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Picks the closures for a schema: those of a type that the state declares, and the comparators in
 * its classes. Most of a game's lambdas are neither, and editing them must not change the schema.
 */
final class LikelyClosures {
  private final ClosureNames names;
  private final Map<Closure, ClassShape> found = new HashMap<>();
  private final Set<Want> wants = new HashSet<>();

  /** The closures of a type in one top-level class, or in any if {@code host} is empty. */
  private record Want(Class<?> type, String host) {}

  private LikelyClosures(ClosureNames names) {
    this.names = names;
  }

  static Map<Closure, ClassShape> of(Catalog catalog, ClosureNames names) {
    LikelyClosures likely = new LikelyClosures(names);
    for (Catalog.Entry entry : catalog.classes()) {
      entry.slices().forEach(slice -> likely.wantTypesOf(slice.fields(), ""));
      likely.want(new Want(Comparator.class, entry.name().split("\\$", -1)[0]));
    }
    return likely.found;
  }

  private void wantTypesOf(List<Field> fields, String host) {
    fields.forEach(field -> want(field.declared(), host));
  }

  /** A captured {@code Function} would bring in every stream of the game. */
  private void want(FieldType type, String host) {
    Class<?> element = type.erasure();
    while (element.isArray()) {
      element = element.getComponentType();
    }
    want(new Want(element, BinaryNames.isOfJdk(element) ? host : ""));
    type.arguments().forEach(argument -> want(argument, host));
  }

  private void want(Want want) {
    if (want.type == Object.class || want.type.isPrimitive() || !wants.add(want)) {
      return;
    }
    for (String host : want.host.isEmpty() ? names.hosts() : Set.of(want.host)) {
      for (Closure closure : names.in(host)) {
        ClassShape shape = isOfType(closure, want.type) ? names.shapeOf(closure) : null;
        if (shape != null && found.put(closure, shape) == null) {
          wantTypesOf(shape.fields(), host);
        }
      }
    }
  }

  private static boolean isOfType(Closure closure, Class<?> type) {
    try {
      return type.isAssignableFrom(closure.type());
    } catch (LinkageError ofAnAbsentLibrary) {
      return false;
    }
  }
}
