package dev.midtick.internal.type;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the runtime knows about the types of one root. It belongs to one thread at a time. */
public final class TypeRegistry {
  private final Schema schema;
  private final Map<Class<?>, ClassShape> classes = new HashMap<>();
  private final Map<Class<?>, Shape> shapes = new HashMap<>();

  /** Throws if a class has changed since its code was generated. */
  public TypeRegistry(Schema schema) {
    this.schema = schema;
    schema.catalog().fieldCounts().forEach(TypeRegistry::checkFields);
    for (Catalog.Entry entry : schema.catalog().classes()) {
      ClassAccessor[] slices = entry.slices().toArray(ClassAccessor[]::new);
      classes.put(entry.type(), new ClassShape(entry.name(), entry.type(), entry.traits(), slices));
    }
  }

  /** Compares counts, not names, so that an obfuscator may rename fields and drop unused ones. */
  private static void checkFields(Class<?> type, int[] counts) {
    Class<?> step = type;
    for (int i = 0; i < counts.length && step != null && !step.getName().startsWith("java."); i++) {
      List<String> fields = DeclaredFields.of(step);
      if (fields.size() > counts[i]) {
        throw new IllegalStateException(
            "Midtick's generated code is out of date: "
                + step.getName()
                + " now has the fields "
                + fields
                + ", but it had "
                + counts[i]
                + " when the code was generated. Rebuild the module with the @GameState class from"
                + " clean, against the jars that the game runs with.");
      }
      step = step.getSuperclass();
    }
  }

  /** Returns why a predicted tick cannot be undone, or null if it can. */
  public @Nullable String unpredictable() {
    return schema.unpredictable();
  }

  /** Returns the simple name of the root class. */
  public String rootName() {
    return schema.rootName();
  }

  /** Returns whether snapshots are possible, as they are unless {@code interpolateOnly} is set. */
  public boolean hasState() {
    return schema.hasState();
  }

  /** Returns whether copies may do without constructors. */
  public boolean bypassesConstructors() {
    return schema.bypassesConstructors();
  }

  /** Returns one object for each class with saved static fields. */
  public List<Object> statics() {
    return schema.statics();
  }

  /** Returns how to handle {@code object}: {@link Leaf#UNKNOWN} if there is no way. */
  public Shape shapeOf(Object object) {
    Shape shape = shapes.get(object.getClass());
    if (shape == null) {
      shape = classify(object);
      shapes.put(object.getClass(), shape);
    }
    return shape;
  }

  /**
   * Returns a shape that can read at least a part of {@code object}. That is enough for blending,
   * which puts back all that it changes.
   */
  public Shape nearestShapeOf(Object object) {
    Shape shape = shapeOf(object);
    if (shape != Leaf.UNKNOWN) {
      return shape;
    }
    for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
      Shape inherited = generatedShapeOf(type);
      if (inherited != null) {
        return inherited;
      }
    }
    return JdkShapes.readOnlyShapeOf(object);
  }

  private Shape classify(Object object) {
    Shape generated = generatedShapeOf(object.getClass());
    if (generated != null) {
      return generated;
    }
    Shape builtIn = JdkShapes.shapeOf(object);
    boolean shared = schema.catalog().shared().stream().anyMatch(type -> type.isInstance(object));
    return builtIn != Leaf.VALUE && shared ? Leaf.SHARED : builtIn;
  }

  private @Nullable Shape generatedShapeOf(Class<?> type) {
    Shape shape = classes.get(type);
    if (shape != null) {
      return shape;
    }
    ClassShape parent = type.isAnonymousClass() ? classes.get(type.getSuperclass()) : null;
    boolean inherits =
        parent != null && parent.has(Catalog.Trait.FACTORY) && DeclaredFields.surelyNone(type);
    return inherits ? parent : (Shape) schema.catalog().adapters().get(type.getName());
  }
}
