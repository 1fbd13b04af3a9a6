package dev.midtick.internal.type;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClosureIndex;
import dev.midtick.internal.Schema;
import dev.midtick.internal.SharedClosure;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the runtime knows about the types of one root. It belongs to one thread at a time. */
public final class TypeRegistry {
  private final Schema schema;
  private final Map<Class<?>, ClassShape> classes = new HashMap<>();
  private final DeclaredShapes jdkShapes;
  private final DeclaredShapes libraryShapes;
  private final ForeignContainers foreign = new ForeignContainers();
  private final OpenShapes open;
  private final List<Object> statics;
  private @Nullable GlobalPools globalPools;

  // What the fields above say of each class that has turned up.
  private final Map<Class<?>, Shape> shapes = new HashMap<>();
  private final Map<Class<?>, Shape> opened = new HashMap<>();
  private final Map<Class<?>, Boolean> followed = new HashMap<>();

  /** Throws if a class has changed since its code was generated. */
  public TypeRegistry(Schema schema) {
    this.schema = schema;
    schema.catalog().woven().forEach(WovenCheck::run);
    schema.catalog().fieldCounts().forEach(TypeRegistry::checkFields);
    statics = new ArrayList<>(schema.statics());
    for (Catalog.Entry entry : schema.catalog().classes()) {
      classes.put(
          entry.type(), new ClassShape(entry, schema.catalog().collectionFields(entry.type())));
    }
    addGlobalPools();
    jdkShapes = new DeclaredShapes(schema.catalog().jdkTypes(), AdaptedContainer::new);
    libraryShapes = new DeclaredShapes(schema.catalog().libraryTypes(), CheckedContainer::new);
    open = new OpenShapes(schema.catalog(), classes, this::followsCaptured);
  }

  /** The generated code has a class for libGDX's {@code Pools} only if the root includes it. */
  private void addGlobalPools() {
    for (Catalog.Entry entry : schema.catalog().classes()) {
      if (entry.name().equals(GlobalPools.NAME)) {
        GlobalPools pools = new GlobalPools(entry.type(), classes::containsKey);
        Catalog.Entry code =
            new Catalog.Entry(entry.name(), GlobalPools.class, Set.of(), List.of(pools));
        classes.put(GlobalPools.class, new ClassShape(code, null));
        shapes.put(GlobalPools.Table.class, pools.table.shape);
        statics.add(pools);
        globalPools = pools;
      }
    }
  }

  /** Compares counts, not names, so that an obfuscator may rename fields and drop unused ones. */
  private static void checkFields(Class<?> type, int[] counts) {
    Class<?> step = type;
    for (int i = 0; i < counts.length && step != null && !BinaryNames.isOfJdk(step); i++) {
      List<String> fields = DeclaredFields.of(step);
      if (fields.size() > counts[i]) {
        throw new IllegalStateException(
            "Midtick's generated code is out of date: "
                + BinaryNames.of(step)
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

  /** Returns whether a class has caches that a render must put back. */
  public boolean hasCaches() {
    return schema.catalog().classes().stream()
        .anyMatch(entry -> entry.traits().contains(Catalog.Trait.CACHES));
  }

  /** Returns whether copies may do without constructors. */
  public boolean bypassesConstructors() {
    return schema.bypassesConstructors();
  }

  /** Returns one object for each class with saved static fields. */
  public List<Object> statics() {
    return statics;
  }

  /** Returns libGDX's global pools if the root includes them, else null. */
  public @Nullable GlobalPools globalPools() {
    return globalPools;
  }

  /** Returns how to handle {@code object}: {@link Leaf#UNKNOWN} if there is no way. */
  public Shape shapeOf(Object object) {
    Shape shape = shapes.get(object.getClass());
    if (shape == null) {
      shape = classify(object);
      if (shape instanceof ClassShape && isNativeHandle(object)) {
        shape = Leaf.UNKNOWN;
      }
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
      Shape inherited = ownShapeOf(type);
      if (inherited != null) {
        return inherited;
      }
    }
    return foreign.shapeOf(object);
  }

  /** Returns the shape of an array or of an adapted class, even if it is shared; else null. */
  public @Nullable Shape adaptedShapeOf(Class<?> type) {
    if (type.isArray()) {
      return PrimitiveArrays.isOne(type) ? new PrimitiveArrayShape(type) : ArrayShape.INSTANCE;
    }
    Shape library = libraryShapes.find(type);
    return library != null ? library : jdkShapes.find(type);
  }

  /** Returns the name of an adapter in files, which is that of its first class. */
  public String adapterName(Shape shape) {
    String name = libraryShapes.nameOf(shape);
    return name != null ? name : Objects.requireNonNullElse(jdkShapes.nameOf(shape), shape.name());
  }

  /** Returns the adapter that is declared for the class of this name, or null. */
  public @Nullable Adapter adapterNamed(String className) {
    if (globalPools != null && className.equals(globalPools.tableShape().name())) {
      return new Adapter(globalPools.tableShape(), false);
    }
    Adapter library = libraryShapes.adapterNamed(className);
    return library != null ? library : jdkShapes.adapterNamed(className);
  }

  /** Returns the class of this name without initializing it, or null if the game has none. */
  public @Nullable Class<?> load(String className) {
    Class<?> named = schema.catalog().named(className);
    try {
      return named != null ? named : BinaryNames.load(schema.rootType(), className);
    } catch (TypeNotPresentException | IllegalArgumentException | LinkageError absent) {
      return null;
    }
  }

  /** Returns the shape of a class that has generated code or is in an included package, or null. */
  public @Nullable ClassShape shapeOfClass(Class<?> type) {
    if (classes.containsKey(type) || !open.isIncluded(BinaryNames.of(type)) || type.isArray()) {
      return classes.get(type);
    }
    return opened.computeIfAbsent(type, open::shapeOfIncluded) instanceof ClassShape shape
        ? shape
        : null;
  }

  /** Returns the code of a class, or else of its nearest superclass that has any; or null. */
  public @Nullable ClassShape parentOf(Class<?> type) {
    return open.parentOf(type);
  }

  /** Returns a new shape by which a save file creates the objects of a woven closure. */
  public Shape shapeOfClosure(ClosureIndex index, int closure) {
    return open.shapeOfClosure(index, closure);
  }

  /** Returns the cause and the fix if {@code object} is unknown but extends an adapted class. */
  public @Nullable String adaptedSuperclassAdvice(Object object) {
    for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
      Shape shape = libraryShapes.find(type);
      if (shape != null && shape.isNode()) {
        return "It extends "
            + BinaryNames.of(type)
            + ", whose adapter does not serve subclasses. Give it an adapter of its own, or set"
            + " @Adapts(subclasses = true) if it adds no state.";
      }
    }
    return null;
  }

  /** Returns whether the class with this binary name is in an included package. */
  public boolean isIncluded(String className) {
    return open.isIncluded(className);
  }

  /** Returns whether an object of an included class keeps its contents in native memory. */
  public boolean isNativeHandle(Object object) {
    return NativeHandles.includes(object.getClass(), open::isIncluded);
  }

  /** Returns the name of the class that declares a field, or else that of the shape. */
  public String declarerOf(ClassShape holder, String field) {
    for (Class<?> step = holder.type(); step != null; step = step.getSuperclass()) {
      if (DeclaredFields.includes(step, field)) {
        return BinaryNames.of(step);
      }
    }
    return holder.name();
  }

  /** Returns whether a subclass that the processor did not see may still be state. */
  public boolean opensClasses() {
    return isWoven() || includesPackages();
  }

  /** Returns whether all classes of some library are state. */
  public boolean includesPackages() {
    return !schema.catalog().includedPackages().isEmpty();
  }

  private boolean isWoven() {
    return !schema.catalog().woven().isEmpty();
  }

  /**
   * Returns whether a woven game's comparator is of an unknown class that has fields. Its holder's
   * constructor, which would give a copy its own, is not run.
   */
  public boolean mayHideState(Object comparator) {
    return isWoven()
        && shapeOf(comparator) == Leaf.UNKNOWN
        && !DeclaredFields.surelyNoState(comparator.getClass());
  }

  /** Returns the cause and the fix if {@code object} is unknown and its class is a special case. */
  public @Nullable String openingAdvice(Object object) {
    String kotlin = KotlinClasses.adviceOn(object.getClass());
    String refusal = kotlin != null ? kotlin : open.refusalOf(object.getClass());
    boolean isJdks = BinaryNames.isOfJdk(object.getClass());
    if (refusal != null || isJdks || !OpenShapes.isLocal(object.getClass())) {
      return refusal;
    }
    return "The processor cannot see anonymous or local classes. Make it a named top-level or nested"
        + " class, compile with -Amidtick.weave, or mark the field @Shared if ticks never change it.";
  }

  /**
   * A captured object of an unknown class, such as a screen, is shared. One that is plainly state
   * is followed all the same, so that it is refused.
   */
  private boolean followsCaptured(Object object) {
    Boolean follows = followed.get(object.getClass());
    if (follows == null) {
      follows =
          nearestShapeOf(object) != Leaf.UNKNOWN
              || KotlinClasses.adviceOn(object.getClass()) != null
              || object instanceof Iterator
              || object instanceof Map.Entry
              || object instanceof Random
              || BinaryNames.of(object.getClass()).equals("java.util.SplittableRandom");
      followed.put(object.getClass(), follows);
    }
    return follows;
  }

  private Shape classify(Object object) {
    if (object instanceof SharedClosure) {
      return Leaf.SHARED;
    }
    Class<?> type = object.getClass();
    boolean opens = open.covers(object);
    Shape own = ownShapeOf(type);
    // A factory's code would pass over what the subclass captures.
    if (own != null && !(opens && own instanceof ClassShape code && code.type() != type)) {
      return own;
    }
    Shape jdk = jdkShapes.find(type);
    if (jdk == Leaf.VALUE) {
      return Leaf.VALUE;
    } else if (isShared(type, opens ? open.parentOf(type) : null)) {
      return Leaf.SHARED;
    } else if (jdk != null) {
      return jdk;
    } else if (opensClasses() && Services.includes(object, opens)) {
      return Leaf.SHARED;
    }
    return opens ? open.shapeOf(object) : undeclaredShapeOf(object);
  }

  /** A subclass of the state class {@code parent} is state, whatever that extends or implements. */
  private boolean isShared(Class<?> type, @Nullable ClassShape parent) {
    return schema.catalog().shared().stream()
        .filter(shared -> parent == null || !shared.isAssignableFrom(parent.type()))
        .anyMatch(shared -> shared.isAssignableFrom(type));
  }

  /** Covers the objects whose classes have no name that a rule could give. */
  private Shape undeclaredShapeOf(Object object) {
    Class<?> type = object.getClass();
    if (type.isArray()) {
      return PrimitiveArrays.isOne(type) ? new PrimitiveArrayShape(type) : ArrayShape.INSTANCE;
    }
    // A plain Object is a lock or a marker, and a synthetic class is a lambda's.
    boolean shared =
        type == Object.class
            || type.isSynthetic()
            || (object instanceof Comparator && BinaryNames.isOfJdk(type))
            || (OpenShapes.isLocal(type)
                && open.parentOf(type) == null
                && OpenShapes.isStateless(object));
    return shared ? Leaf.SHARED : Leaf.UNKNOWN;
  }

  /** Returns the shape from generated code or from a library's adapter or rule, else null. */
  private @Nullable Shape ownShapeOf(Class<?> type) {
    Shape shape = classes.get(type);
    if (shape != null) {
      return shape;
    }
    ClassShape parent = Classes.isAnonymous(type) ? classes.get(type.getSuperclass()) : null;
    boolean inherits =
        parent != null && parent.has(Catalog.Trait.FACTORY) && DeclaredFields.surelyNone(type);
    return inherits ? parent : libraryShapes.find(type);
  }
}
