package dev.midtick.internal;

import dev.midtick.internal.shape.ClassShape;
import dev.midtick.internal.shape.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes that generated code was written for, and the types that are shared. */
public final class Catalog {
  /** What the processor found out about a class. */
  public enum Trait {
    /** Its fields can only be set by its constructor. */
    RECORD,
    /** It is deeply immutable, so it is kept by value. */
    VALUE,
    /** It has its own {@code hashCode}, so a change to it can move it within a hash container. */
    HASHED,
    /** It is abstract, and its code serves the anonymous subclasses that add no field. */
    FACTORY
  }

  private final Map<Class<?>, ClassShape> classes = new HashMap<>();
  private final Map<String, Object> statics = new HashMap<>();
  private final Map<String, Shape> adapters = new HashMap<>();
  private final List<Class<?>> shared = new ArrayList<>();

  /** Creates an empty catalog. */
  public Catalog() {}

  /** Adds a state class. */
  public void add(Class<?> type, Set<Trait> traits, Fields... slices) {
    classes.put(type, new ClassShape(type.getName(), type, traits, slices));
  }

  /**
   * Throws if a class has gained fields since its code was generated, as when a jar is replaced.
   * Counts are compared, not names, so that an obfuscator may rename fields and drop unused ones.
   *
   * @param counts how many fields the processor saw in the class, then in each superclass
   */
  public void expectFields(Class<?> type, int... counts) {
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

  /** Adds the static fields of a class. The first slice stands for them as an object. */
  public void addStatics(String owner, Fields... slices) {
    Class<?> token = slices[0].getClass();
    classes.put(token, new ClassShape(owner, token, Set.of(), slices));
    statics.put(owner, slices[0]);
  }

  /** Adds a library class that is saved through its methods instead of field by field. */
  public void adapt(String className, Shape shape) {
    adapters.put(className, shape);
  }

  /** Makes a type and those of its subtypes that are not state classes shared. */
  public void share(Class<?> type) {
    shared.add(type);
  }

  @Nullable Shape shapeOf(Class<?> type) {
    Shape shape = classes.get(type);
    if (shape != null) {
      return shape;
    }
    ClassShape parent = type.isAnonymousClass() ? classes.get(type.getSuperclass()) : null;
    boolean inherits =
        parent != null && parent.has(Trait.FACTORY) && DeclaredFields.surelyNone(type);
    return inherits ? parent : adapters.get(type.getName());
  }

  boolean isShared(Class<?> type) {
    return shared.stream().anyMatch(candidate -> candidate.isAssignableFrom(type));
  }

  Object staticsOf(String owner) {
    return Objects.requireNonNull(statics.get(owner), owner);
  }
}
