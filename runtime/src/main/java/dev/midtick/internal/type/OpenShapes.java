package dev.midtick.internal.type;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.ClosureIndex;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.type.open.CannotOpenException;
import dev.midtick.internal.type.open.ClassFile;
import dev.midtick.internal.type.open.HandleFields;
import dev.midtick.internal.type.open.OpenClass;
import dev.midtick.internal.type.open.OpenField;
import dev.midtick.internal.type.open.WovenFields;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the shapes of classes that have no generated code: woven ones, and included ones. */
final class OpenShapes {
  private final Catalog catalog;
  private final Map<Class<?>, ClassShape> generated;
  private final Predicate<Object> followsCaptured;
  private final Map<Class<?>, String> refusals = new HashMap<>();

  OpenShapes(
      Catalog catalog, Map<Class<?>, ClassShape> generated, Predicate<Object> followsCaptured) {
    this.catalog = catalog;
    this.generated = generated;
    this.followsCaptured = followsCaptured;
  }

  /**
   * Returns whether the processor cannot see a class, since a method or an initializer holds it.
   */
  static boolean isLocal(@Nullable Class<?> type) {
    return type != null
        && (Classes.isAnonymous(type) || type.isLocalClass() || isLocal(type.getEnclosingClass()));
  }

  /** Returns whether an unwoven local object has nothing to save, and so can be shared. */
  static boolean isStateless(Object object) {
    // As with a lambda, what a comparator captures is shared.
    boolean isComparator = object instanceof Comparator;
    for (Class<?> step = object.getClass(); !isTop(step); step = step.getSuperclass()) {
      if (isComparator
          ? ClassFile.of(step) != null && !DeclaredFields.surelyNone(step)
          : !DeclaredFields.surelyNoState(step)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isTop(Class<?> type) {
    return type == Object.class || type == Record.class || type == Number.class;
  }

  /** The fields of the two collections are a count of changes and cached views. */
  private static boolean holdsNoState(Class<?> ofJdk) {
    return ofJdk == AbstractList.class || ofJdk == AbstractMap.class || Services.isPassive(ofJdk);
  }

  private static boolean isOfJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == Object.class.getClassLoader() || BinaryNames.isOfJdk(type);
  }

  /** Returns whether {@link #shapeOf} is the way to handle an object with no shape of its own. */
  boolean covers(Object object) {
    Class<?> type = object.getClass();
    if (object instanceof OpenFields) {
      return true;
    }
    return !catalog.includedPackages().isEmpty()
        && !type.isArray()
        && !isOfJdk(type)
        && (isIncluded(type) || ((isLocal(type) || type.isSynthetic()) && isBelowIncluded(type)));
  }

  private boolean isIncluded(Class<?> type) {
    return isIncluded(BinaryNames.of(type));
  }

  boolean isIncluded(String className) {
    return catalog.includedPackages().stream().anyMatch(name -> className.startsWith(name + "."));
  }

  private boolean isBelowIncluded(@Nullable Class<?> type) {
    return type != null
        && (isIncluded(type)
            || isBelowIncluded(type.getSuperclass())
            || Arrays.stream(type.getInterfaces()).anyMatch(this::isBelowIncluded));
  }

  /** Returns the nearest superclass that has generated code, or null. */
  @Nullable ClassShape parentOf(Class<?> type) {
    for (Class<?> step = type; step != null; step = step.getSuperclass()) {
      if (generated.containsKey(step)) {
        return generated.get(step);
      }
    }
    return null;
  }

  /** Returns the cause and the fix if {@link #shapeOf} gave {@link Leaf#UNKNOWN}, else null. */
  @Nullable String refusalOf(Class<?> type) {
    return refusals.get(type);
  }

  /** Returns the shape of an object that this {@link #covers}. */
  Shape shapeOf(Object object) {
    return shapeOf(object.getClass(), object instanceof OpenFields woven ? woven : null);
  }

  /** Returns the shape of a class of an included package, of which no object is at hand. */
  Shape shapeOfIncluded(Class<?> type) {
    return type.isInterface() || OpenFields.class.isAssignableFrom(type)
        ? Leaf.UNKNOWN
        : shapeOf(type, null);
  }

  /** Returns the shape of a woven class for save files, which is a class's even with no fields. */
  Shape shapeOfClosure(ClosureIndex index, int closure) {
    try {
      return build(index.type(closure), WovenFields.of(index, closure));
    } catch (CannotOpenException e) {
      return Leaf.UNKNOWN;
    }
  }

  private Shape shapeOf(Class<?> type, @Nullable OpenFields woven) {
    try {
      ClassShape shape =
          build(
              type,
              woven != null ? WovenFields.of(woven) : HandleFields.of(type, isIncluded(type)));
      return shape.fields().isEmpty() && parentOf(type) == null ? Leaf.SHARED : shape;
    } catch (CannotOpenException e) {
      refusals.put(type, String.valueOf(e.getMessage()));
      return Leaf.UNKNOWN;
    }
  }

  private ClassShape build(Class<?> type, OpenClass own) throws CannotOpenException {
    ClassShape parent = parentOf(type);
    List<OpenField> fields = new ArrayList<>(own.fields());
    for (Class<?> step = type.getSuperclass();
        !isTop(step) && !generated.containsKey(step);
        step = step.getSuperclass()) {
      fields.addAll(inheritedFields(step, type));
    }
    OpenColumns columns = new OpenColumns(fields, parent);
    List<ClassAccessor> slices = new ArrayList<>();
    slices.add(new OpenAccessor(own, parent, columns, followsCaptured));
    // Whether it has a hashCode of its own is not known, and to assume so is safe.
    Set<Catalog.Trait> traits = EnumSet.of(Catalog.Trait.HASHED);
    if (own.isImmutable()) {
      traits.add(Catalog.Trait.RECORD);
    }
    if (own.loading() == OpenClass.Loading.CONSTRUCTOR) {
      traits.add(Catalog.Trait.LOADS);
    }
    if (parent != null) {
      slices.add(new InheritedAccessor(parent, columns));
      Stream.of(Catalog.Trait.CACHES, Catalog.Trait.LOOKUP)
          .filter(parent::has)
          .forEach(traits::add);
    }
    return new ClassShape(
        new Catalog.Entry(own.name(), type, traits, slices),
        parent == null ? null : catalog.collectionFields(parent.type()));
  }

  /** Returns the fields of a superclass that has no generated code. */
  private List<OpenField> inheritedFields(Class<?> step, Class<?> type) throws CannotOpenException {
    if (OpenFields.class.isAssignableFrom(step)
        || (OpenFields.class.isAssignableFrom(type) && KotlinClasses.isBaseOfFunctions(step))
        || DeclaredFields.surelyNoState(step)) {
      return List.of();
    } else if (isOfJdk(step) && isIncluded(type) && holdsNoState(step)) {
      return List.of();
    } else if (isOfJdk(step)) {
      throw new CannotOpenException(
          "It extends "
              + BinaryNames.of(step)
              + ", whose fields the JDK keeps closed. Hold an object of that class instead of"
              + " extending it; in place of double braces, create it and then fill it. Or mark the"
              + " field @Shared if ticks never change it.");
    } else if (isIncluded(type) || isBelowIncluded(type)) {
      return HandleFields.of(step, isIncluded(type) || isIncluded(step)).fields();
    }
    throw new CannotOpenException(
        "It extends "
            + BinaryNames.of(step)
            + ", which has no generated code. Add that class to @GameState(include = ...) and"
            + " compile with -Amidtick.weave, or add it to share = ... if ticks never change it.");
  }
}
