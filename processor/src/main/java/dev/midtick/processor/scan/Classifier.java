package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.model.Storage;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Says what a type is to Midtick, under one root's options. */
final class Classifier {
  /** What a class or interface is. */
  enum Nature {
    /** Immutable. */
    VALUE,
    /** Never entered. */
    SHARED,
    /** Never entered, but changed by ticks in native memory. */
    NATIVE,
    /** Saved by an adapter, along with what its type arguments name. */
    HOLDER,
    /** It may hold a lambda or almost anything else. */
    OPEN,
    /** Saved field by field, or abstract with subtypes that are. */
    STATE,
    UNKNOWN
  }

  final IncludedPackages packages;

  private final Program program;
  private final Registry registry;
  private final Options options;
  private final Map<TypeElement, List<TypeElement>> subtypes = new HashMap<>();
  private final Map<TypeElement, Nature> natures = new HashMap<>();
  private final Map<TypeElement, Boolean> immutables = new HashMap<>();

  Classifier(Program program, Options options) {
    this.program = program;
    registry = program.registry();
    this.options = options;
    packages = new IncludedPackages(program, options.includePackages());
  }

  Nature natureOf(TypeElement type) {
    Nature nature = natures.get(type);
    if (nature == null) {
      nature = classify(type);
      natures.put(type, nature);
    }
    return nature;
  }

  private Nature classify(TypeElement type) {
    String name = Mirrors.name(type);
    LibraryType known = registry.ruleOf(type);
    if (type.getKind() == ElementKind.ENUM || registry.isValue(type)) {
      return Nature.VALUE;
    }
    if (!program.isLocal(type)) {
      program.upstream.lookNear(type);
    }
    Nature shared = sharedNature(type);
    if (shared != null) {
      return shared;
    } else if (registry.adapterOf(type) != null || isJdkAbstraction(type)) {
      return Nature.HOLDER;
    } else if (known != null || program.isOwn(type)) {
      return Nature.STATE;
    } else if (JdkNames.isOpen(name) || FunctionalInterfaces.include(type, program)) {
      return Nature.OPEN;
    } else if (packages.contains(type)) {
      return packages.closedSuperclassOf(type) == null || options.interpolateOnly()
          ? Nature.STATE
          : Nature.UNKNOWN;
    } else if (!JdkNames.isJdk(name) && (isVouchedFor(type) || Mirrors.isRecord(type))) {
      return Nature.STATE;
    }
    return !Mirrors.isConcrete(type) && !subtypesOf(type).isEmpty() ? Nature.STATE : Nature.UNKNOWN;
  }

  /** Returns whether a type is one like {@code List}, which stands for adapted classes. */
  private boolean isJdkAbstraction(TypeElement type) {
    String name = Mirrors.name(type);
    return JdkNames.isJdk(name)
        && !JdkNames.isOpen(name)
        && !Mirrors.isConcrete(type)
        && registry.ruleOf(type) == null
        && registry.isAboveAdapted(type);
  }

  private boolean isVouchedFor(TypeElement type) {
    return options.include().contains(type)
        || isAnnotated(type)
        || program.ancestry(type).stream()
            .anyMatch(
                above ->
                    Mirrors.is(above, Modifier.SEALED)
                        && !above.equals(type)
                        && natureOf(above) == Nature.STATE);
  }

  static boolean isAnnotated(TypeElement type) {
    return Annotations.has(type, Annotations.GAME_STATE)
        || Mirrors.fields(type).stream()
            .anyMatch(field -> Annotations.has(field, Annotations.INTERPOLATE));
  }

  private @Nullable Nature sharedNature(TypeElement type) {
    if (Annotations.has(type, Annotations.GAME_STATE) && !options.share().contains(type)) {
      return null;
    }
    // A rule that shares a supertype gives way to an adapter, as it does to a rule for state.
    boolean belowKnownState = registry.hasLibraryAdapter(type);
    for (TypeElement above : program.ancestry(type)) {
      LibraryType known = registry.ruleOf(above);
      if (above.getKind().isInterface() && staysState(type, above, known)) {
        continue;
      }
      if (Annotations.has(above, Annotations.SHARED)) {
        return Nature.SHARED;
      } else if (options.share().contains(above)) {
        // Sharing a library superclass leaves its fields alone; the user's subclass is still state.
        boolean isSuperclassOnly =
            program.isOwn(type) && !program.isOwn(above) && above.getKind() == ElementKind.CLASS;
        if (!isSuperclassOnly) {
          return known != null && known.role() == LibraryType.Role.NATIVE
              ? Nature.NATIVE
              : Nature.SHARED;
        }
        belowKnownState = true;
      } else if (known != null && known.isState()) {
        belowKnownState = true;
      } else if (known != null
          && !belowKnownState
          && !isAnnotated(type)
          && !options.include().contains(type)) {
        return known.role() == LibraryType.Role.NATIVE ? Nature.NATIVE : Nature.SHARED;
      }
    }
    return null;
  }

  /**
   * Returns whether a class is state although it implements {@code role}, which may be shared. An
   * entity does not stop being one because it also listens for events.
   */
  private boolean staysState(TypeElement type, TypeElement role, @Nullable LibraryType rule) {
    if (type.getKind().isInterface() || (rule != null && rule.isState())) {
      return false;
    }
    List<TypeElement> lineage = Mirrors.lineage(type);
    boolean byLibraryRule =
        rule != null
            && !Annotations.has(role, Annotations.SHARED)
            && !options.share().contains(role);
    return lineage.stream().anyMatch(Classifier::isAnnotated)
        || (byLibraryRule
            && lineage.stream()
                .skip(1)
                .anyMatch(step -> program.isOwn(step) && !program.ancestry(step).contains(role)));
  }

  /** Returns whether the fields that a superclass declares are to be left alone. */
  boolean isLeftAlone(TypeElement superclass) {
    return Annotations.has(superclass, Annotations.SHARED)
        || (!program.isOwn(superclass)
            && !Collections.disjoint(program.ancestry(superclass), options.share()));
  }

  /** Returns the classes that a field of this type may hold besides the type itself. */
  List<TypeElement> subtypesOf(TypeElement type) {
    // Asked for each field, and a base class may have thousands of both fields and subclasses.
    return subtypes.computeIfAbsent(type, this::findSubtypes);
  }

  private List<TypeElement> findSubtypes(TypeElement type) {
    Set<TypeElement> found = new TreeSet<>(Comparator.comparing(Mirrors::name));
    found.addAll(
        Mirrors.name(type).equals("java.lang.Object")
            ? program.ownClasses()
            : program.ownSubtypes(type));
    found.addAll(packages.subtypesOf(type));
    boolean isKnown = registry.isState(type);
    Stream<TypeElement> nearby =
        program.isOwn(type)
                || (Mirrors.isConcrete(type) && !isKnown)
                || JdkNames.isOpen(Mirrors.name(type))
            ? Stream.empty()
            : registry.near(Mirrors.packageOf(type), !isKnown).stream().map(program::find);
    Stream.of(
            options.include().stream(),
            options.share().stream(),
            nearby,
            registry.libraryClasses().stream(),
            type.getPermittedSubclasses().stream().map(Mirrors::classOf))
        .flatMap(Function.identity())
        .filter(candidate -> candidate != null && program.ancestry(candidate).contains(type))
        .forEach(found::add);
    found.remove(type);
    return List.copyOf(found);
  }

  /** Returns how a field of this type is saved, apart from whether it is a part. */
  Storage storageOf(TypeMirror type, Element field) {
    if (type.getKind().isPrimitive()) {
      return Storage.of(type.getKind());
    }
    // Undoing a lazy property would load its texture again on each frame.
    TypeElement lazy = isLazy(field) ? Mirrors.classOf(KotlinTypes.delegatedType(field)) : null;
    if (lazy != null && isAlwaysShared(lazy)) {
      return Storage.SHARED;
    }
    TypeElement declared = Mirrors.classOf(type);
    if (declared != null && natureOf(declared) == Nature.VALUE) {
      return Annotations.has(field, Annotations.SHARED) ? Storage.SHARED : Storage.VALUE;
    } else if (Annotations.has(field, Annotations.SHARED)
        || (declared != null && isAlwaysShared(declared))) {
      return Storage.SHARED;
    }
    return declared != null && isImmutable(declared) ? Storage.VALUE : Storage.LINK;
  }

  private static boolean isLazy(Element field) {
    TypeElement type = Mirrors.classOf(field.asType());
    return type != null && Mirrors.name(type).equals("kotlin.Lazy");
  }

  /** A field of a shared library class may still hold a subclass that is state. */
  private boolean isAlwaysShared(TypeElement type) {
    return isShared(type)
        && program.ownSubtypes(type).stream().allMatch(this::isShared)
        && packages.subtypesOf(type).stream().allMatch(this::isShared)
        && registry.libraryClasses().stream()
            .filter(below -> program.ancestry(below).contains(type))
            .allMatch(this::isShared);
  }

  boolean isNative(TypeElement type) {
    // Not natureOf, which would search the package of a class that may be no state at all.
    return program.ancestry(type).stream()
        .map(registry::ruleOf)
        .anyMatch(rule -> rule != null && rule.role() == LibraryType.Role.NATIVE);
  }

  boolean isShared(TypeElement type) {
    return natureOf(type) == Nature.SHARED || natureOf(type) == Nature.NATIVE;
  }

  /**
   * Returns whether a type is a record or a Kotlin object that holds only values, or is sealed over
   * such types.
   */
  boolean isImmutable(TypeElement type) {
    Boolean known = immutables.get(type);
    if (known == null) {
      known = isImmutable(type, new HashSet<>());
      immutables.put(type, known);
    }
    return known;
  }

  private boolean isImmutable(@Nullable TypeElement type, Set<TypeElement> assumed) {
    if (type == null || natureOf(type) != Nature.STATE) {
      return type != null && natureOf(type) == Nature.VALUE;
    } else if (!assumed.add(type)) {
      return true;
    } else if (type.getKind().isInterface() && Mirrors.is(type, Modifier.SEALED)) {
      return type.getPermittedSubclasses().stream()
          .allMatch(permitted -> isImmutable(Mirrors.classOf(permitted), assumed));
    }
    if (KotlinTypes.instanceOf(type) != null) {
      return Mirrors.lineage(type).stream()
          .flatMap(step -> Mirrors.fields(step).stream())
          .filter(field -> !Mirrors.is(field, Modifier.STATIC))
          .allMatch(field -> Mirrors.is(field, Modifier.FINAL) && holdsNoState(field, assumed));
    }
    return Mirrors.isRecord(type)
        && Mirrors.fields(type).stream().allMatch(field -> holdsNoState(field, assumed));
  }

  private boolean holdsNoState(VariableElement field, Set<TypeElement> assumed) {
    TypeElement type = Mirrors.classOf(field.asType());
    return Mirrors.is(field, Modifier.STATIC)
        || field.asType().getKind().isPrimitive()
        || Annotations.has(field, Annotations.SHARED)
        || (type != null && isAlwaysShared(type))
        || isImmutable(type, assumed);
  }
}
