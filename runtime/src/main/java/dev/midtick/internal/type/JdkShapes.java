package dev.midtick.internal.type;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the shape of an object that no generated code covers. */
public final class JdkShapes {
  private static final Map<Class<?>, Shape> SHAPES = table();
  private static final Shape ENUM_SET = new SpecialShapes.OfEnumSet();

  // By name, so that the runtime needs no module but java.base. The processor has the same list.
  private static final Set<String> VALUES =
      Set.of(
          "java.lang.String",
          "java.lang.Boolean",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Character",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double",
          "java.lang.Class",
          "java.math.BigInteger",
          "java.math.BigDecimal",
          "java.math.MathContext",
          "java.util.UUID",
          "java.util.Locale",
          "java.util.Currency",
          "java.util.OptionalInt",
          "java.util.OptionalLong",
          "java.util.OptionalDouble",
          "java.util.regex.Pattern",
          "java.net.URI",
          "java.io.File",
          "java.awt.Color");

  private JdkShapes() {}

  private static Map<Class<?>, Shape> table() {
    Map<Class<?>, Shape> shapes = new HashMap<>();
    BlobShapes.addTo(shapes);
    RandomShapes.addTo(shapes);
    MutableContainers.addTo(shapes);
    ReadOnlyContainers.addTo(shapes);
    // A plain Object is a lock or a marker.
    shapes.put(Object.class, Leaf.SHARED);
    return shapes;
  }

  /** Returns the shape of {@code object}, which is the same for all objects of its class. */
  public static Shape shapeOf(Object object) {
    Class<?> type = object.getClass();
    Shape shape = SHAPES.get(type);
    if (shape != null) {
      return shape;
    } else if (object instanceof Object[]) {
      return ArrayShape.INSTANCE;
    } else if (type.getName().equals("dev.midtick.GameRandom")) {
      return RandomShapes.GAME_RANDOM;
    } else if (object instanceof EnumSet) {
      return ENUM_SET;
    } else if (isValue(object)) {
      return Leaf.VALUE;
    } else if (type.isSynthetic()
        || (object instanceof Comparator && type.getName().startsWith("java."))) {
      return Leaf.SHARED;
    }
    return Objects.requireNonNullElse(ReadOnlyContainers.viewShapeOf(object), Leaf.UNKNOWN);
  }

  /** Returns a shape that can read any collection or map, else {@link Leaf#UNKNOWN}. */
  public static Shape readOnlyShapeOf(Object object) {
    if (object instanceof Collection) {
      return ReadOnlyContainers.COLLECTION_VIEW;
    }
    return object instanceof Map ? ReadOnlyContainers.MAP_VIEW : Leaf.UNKNOWN;
  }

  private static boolean isValue(Object object) {
    String name = object.getClass().getName();
    return object instanceof Enum
        || object instanceof Path
        || object instanceof Charset
        || VALUES.contains(name)
        || name.equals("java.time." + object.getClass().getSimpleName());
  }
}
