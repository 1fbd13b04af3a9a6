package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The classes that {@code includePackages} makes state. The game's own are not among them. */
final class IncludedPackages {
  /** The JDK's classes that keep no state of their own, apart from counters and cached views. */
  private static final Set<String> EMPTY_SUPERCLASSES =
      Set.of(
          "java.lang.Number",
          "java.util.AbstractCollection",
          "java.util.AbstractList",
          "java.util.AbstractMap",
          "java.util.AbstractQueue",
          "java.util.AbstractSequentialList",
          "java.util.AbstractSet",
          "java.util.Dictionary");

  private final Program program;
  private final Set<String> names;
  private final List<TypeElement> classes;
  private final Map<TypeElement, List<TypeElement>> subtypes = new HashMap<>();

  IncludedPackages(Program program, Set<String> names) {
    this.program = program;
    this.names = names;
    classes =
        names.stream()
            .flatMap(name -> program.classesIn(name).stream())
            .distinct()
            .filter(type -> !program.isOwn(type))
            .toList();
    for (TypeElement type : classes) {
      for (TypeElement above : program.ancestry(type)) {
        subtypes.computeIfAbsent(above, unused -> new ArrayList<>()).add(type);
      }
    }
  }

  List<TypeElement> classes() {
    return classes;
  }

  boolean contains(TypeElement type) {
    if (names.isEmpty() || program.isOwn(type)) {
      return false;
    }
    String home = Mirrors.packageOf(type);
    return names.stream().anyMatch(name -> PackageSearch.isWithin(home, name));
  }

  /** Returns whether a type is included, or extends or implements one that is. */
  boolean isAtOrBelow(TypeElement type) {
    return !names.isEmpty() && program.ancestry(type).stream().anyMatch(this::contains);
  }

  /** Returns whether the fields that {@code owner} gives to a {@code holder} are a library's. */
  boolean declares(TypeElement owner, TypeElement holder) {
    return !names.isEmpty()
        && !program.isOwn(owner)
        && Mirrors.lineage(holder).stream()
            .anyMatch(step -> contains(step) && program.ancestry(step).contains(owner));
  }

  /** Returns the included classes that are, extend or implement {@code type}. */
  List<TypeElement> subtypesOf(TypeElement type) {
    return Mirrors.name(type).equals("java.lang.Object")
        ? classes
        : subtypes.getOrDefault(type, List.of());
  }

  /** Returns whether a library's class loses nothing if this superclass is passed over. */
  static boolean isEmptySuperclass(TypeElement type) {
    return EMPTY_SUPERCLASSES.contains(Mirrors.name(type));
  }

  /** Returns the nearest superclass whose fields cannot be saved, or null. */
  @Nullable TypeElement closedSuperclassOf(TypeElement type) {
    Registry registry = program.registry();
    return Mirrors.lineage(type).stream()
        .filter(
            step ->
                JdkNames.isJdk(Mirrors.name(step))
                    ? registry.ruleOf(step) == null && !isEmptySuperclass(step)
                    : registry.hasLibraryAdapter(step))
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns whether code can be compiled for a class. A library's own dependencies may be missing
   * from the class path until the game runs; the runtime then reads the class file instead.
   */
  boolean isComplete(TypeElement type) {
    return isResolved(type.asType())
        && Mirrors.lineage(type).stream()
            .filter(step -> declares(step, type))
            .flatMap(step -> Mirrors.fields(step).stream())
            .allMatch(field -> Mirrors.is(field, Modifier.STATIC) || isResolved(field.asType()));
  }

  /** Returns whether the class path has all that a type mentions, with their supertypes. */
  boolean isResolved(TypeMirror type) {
    return Mirrors.mentions(type)
        .flatMap(this::withSupertypes)
        .noneMatch(each -> each.getKind() == TypeKind.ERROR);
  }

  private Stream<TypeMirror> withSupertypes(TypeMirror type) {
    TypeElement declared = Mirrors.classOf(type);
    return declared == null
        ? Stream.of(type)
        : program.ancestry(declared).stream()
            .flatMap(
                step ->
                    Stream.concat(Stream.of(step.getSuperclass()), step.getInterfaces().stream()));
  }
}
