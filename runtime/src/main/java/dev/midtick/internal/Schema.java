package dev.midtick.internal;

import dev.midtick.internal.shape.JdkShapes;
import dev.midtick.internal.shape.Leaf;
import dev.midtick.internal.shape.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the runtime knows about one state root. It belongs to one thread at a time. */
public final class Schema {
  private final String rootName;
  private final Catalog catalog;
  private final Map<Class<?>, Shape> shapes = new HashMap<>();
  private final List<Object> statics = new ArrayList<>();
  private boolean hasState = true;
  private boolean bypassesConstructors;
  private @Nullable String unpredictable;

  /** Describes the root class with the simple name {@code rootName}. */
  public Schema(String rootName, Catalog catalog) {
    this.rootName = rootName;
    this.catalog = catalog;
  }

  /** Stands for a root that had compile errors, under a compiler that emits classes anyway. */
  @SuppressWarnings("DoNotCallSuggester") // Only such a root's generated code calls it.
  public static Schema failed(String rootName) {
    throw new IllegalStateException(
        "Midtick reported errors for " + rootName + " when it was compiled. Fix them and rebuild.");
  }

  /** Adds the saved static fields of {@code owner} to this root's state. */
  public Schema withStatics(String owner) {
    statics.add(catalog.staticsOf(owner));
    return this;
  }

  /** Says that only the paths to blended fields are known. */
  public Schema interpolateOnly() {
    hasState = false;
    return this;
  }

  /** Lets copies do without constructors. */
  public Schema bypassConstructors() {
    bypassesConstructors = true;
    return this;
  }

  /** Says that a predicted tick cannot be undone, and why. */
  public Schema unpredictable(String reason) {
    unpredictable = reason;
    return this;
  }

  /** Returns why a predicted tick cannot be undone, or null if it can. */
  public @Nullable String unpredictable() {
    return unpredictable;
  }

  /** Returns the simple name of the root class. */
  public String rootName() {
    return rootName;
  }

  /** Returns whether snapshots are possible, as they are unless {@code interpolateOnly} is set. */
  public boolean hasState() {
    return hasState;
  }

  /** Returns whether copies may do without constructors. */
  public boolean bypassesConstructors() {
    return bypassesConstructors;
  }

  /** Returns one object for each class with saved static fields. */
  public List<Object> statics() {
    return statics;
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
      Shape inherited = catalog.shapeOf(type);
      if (inherited != null) {
        return inherited;
      }
    }
    return JdkShapes.readOnlyShapeOf(object);
  }

  private Shape classify(Object object) {
    Shape generated = catalog.shapeOf(object.getClass());
    if (generated != null) {
      return generated;
    }
    Shape builtIn = JdkShapes.shapeOf(object);
    return builtIn != Leaf.VALUE && catalog.isShared(object.getClass()) ? Leaf.SHARED : builtIn;
  }
}
