package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Finds the vertices that one field's type leads to, through arrays and type arguments. */
final class TypeWalk {
  private final TypeGraph graph;
  private final Element site;
  private final Set<Vertex> targets = new LinkedHashSet<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Set<Element> variablesSeen = new HashSet<>();
  private boolean generic;
  private boolean lenient;

  /**
   * Starts a walk.
   *
   * @param lenient whether what cannot be saved is left for the runtime to refuse. A user cannot
   *     edit a library's field, and it may never hold anything.
   */
  TypeWalk(TypeGraph graph, Element site, boolean lenient) {
    this.lenient = lenient;
    this.graph = graph;
    this.site = site;
  }

  List<Vertex> targets() {
    return List.copyOf(targets);
  }

  List<Problem> problems() {
    return problems;
  }

  /** Returns whether the type has a variable, which each use of the class may bind differently. */
  boolean isGeneric() {
    return generic;
  }

  /** A shared field leads nowhere, but it may still show that ticks change native memory. */
  void followShared(TypeMirror type) {
    if (type.getKind() == TypeKind.ERROR) {
      unresolved(type);
    }
    Mirrors.mentions(type)
        .map(Mirrors::classOf)
        .filter(
            declared ->
                declared != null && graph.classifier.natureOf(declared) == Classifier.Nature.NATIVE)
        .forEach(declared -> targets.add(graph.vertexOf(declared)));
  }

  /** Leads to a collection itself, and not to what it holds. */
  void followBlind(TypeMirror type) {
    TypeElement declared = Mirrors.classOf(type);
    if (declared != null && graph.classifier.natureOf(declared) == Classifier.Nature.STATE) {
      targets.add(graph.vertexOf(declared));
    }
    // Such a field stands for a type parameter, and so may lead to blended fields.
    generic |= declared != null && Mirrors.name(declared).equals("java.lang.Object");
  }

  TypeWalk follow(TypeMirror type) {
    switch (type.getKind()) {
      case ARRAY -> follow(((ArrayType) type).getComponentType());
      case DECLARED -> followDeclared((DeclaredType) type);
      case INTERSECTION -> follow(((IntersectionType) type).getBounds().get(0));
      case TYPEVAR -> followVariable((TypeVariable) type);
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        follow(bound != null ? bound : object());
      }
      case ERROR -> unresolved(type);
      default -> {}
    }
    return this;
  }

  private void unresolved(TypeMirror type) {
    if (!lenient) {
      problems.add(Problem.at(site, Message.UNRESOLVED_TYPE, type));
    }
  }

  TypeMirror object() {
    return Objects.requireNonNull(graph.program.find("java.lang.Object")).asType();
  }

  private void followVariable(TypeVariable variable) {
    generic = true;
    TypeElement bound = Mirrors.classOf(variable.getUpperBound());
    // A library bound such as Comparable says less than the arguments, which are followed anyway.
    if (bound != null
        && (graph.program.isOwn(bound) || graph.classifier.packages.contains(bound))
        && variablesSeen.add(variable.asElement())) {
      follow(variable.getUpperBound());
    }
  }

  private void followDeclared(DeclaredType type) {
    TypeElement declared = (TypeElement) type.asElement();
    Classifier.Nature nature = graph.classifier.natureOf(declared);
    boolean strict = !lenient && !graph.options.interpolateOnly();
    if (nature == Classifier.Nature.UNKNOWN && strict) {
      problems.add(unknown(declared));
      return;
    }
    targets.add(graph.vertexOf(declared));
    if (!lenient && isImplementedElsewhere(declared)) {
      follow(object());
    }
    Declaration.Adapter adapter = graph.program.registry().adapterOf(declared);
    if (strict && nature == Classifier.Nature.HOLDER && adapter != null) {
      checkOrder(declared, adapter.traits());
    } else if (strict && nature == Classifier.Nature.STATE) {
      checkIdentityOrder(type, declared);
    }
    if ((nature == Classifier.Nature.HOLDER && (adapter == null || adapter.isContainer()))
        || nature == Classifier.Nature.STATE
        || nature == Classifier.Nature.UNKNOWN) {
      followArguments(type, declared, nature);
    }
  }

  /** A library's API may lie in one jar and its classes in another, and those may hold anything. */
  private boolean isImplementedElsewhere(TypeElement type) {
    return graph.classifier.packages.contains(type)
        && !Mirrors.isConcrete(type)
        && graph.classifier.subtypesOf(type).stream().noneMatch(Mirrors::isConcrete);
  }

  private Problem unknown(TypeElement type) {
    String name = Mirrors.name(type);
    if (JdkNames.isJdk(name)) {
      return Problem.at(site, Message.UNSUPPORTED_JDK_TYPE, name);
    }
    TypeElement closed = graph.classifier.packages.closedSuperclassOf(type);
    if (closed != null && graph.program.registry().hasLibraryAdapter(closed)) {
      return Problem.at(site, Message.ADAPTED_SUPERCLASS, name, Mirrors.name(closed));
    } else if (closed != null && graph.classifier.packages.contains(type)) {
      return Problem.at(site, Message.LIBRARY_SUPERCLASS, name, Mirrors.name(closed));
    }
    boolean isInJar =
        site.getEnclosingElement() instanceof TypeElement holder && !graph.program.isOwn(holder);
    return Problem.at(
        site,
        isInJar ? Message.INSIDE_LIBRARY : Message.UNKNOWN_STATE,
        name,
        PackageAdvice.libraryOf(graph.program, type));
  }

  private void checkOrder(TypeElement container, List<String> traits) {
    if (isWovenIntoLinkedForm(container)) {
      return;
    }
    if (traits.contains("UNORDERED") && !traits.contains("IMMUTABLE") && !traits.contains("VIEW")) {
      String form = traits.contains("MAP") ? "Map" : "Set";
      problems.add(
          Problem.at(
              site,
              Message.HASH_ORDER,
              container.getSimpleName(),
              "LinkedHash" + form,
              "Enum" + form));
    }
  }

  /** In a woven state class, {@code new HashMap} makes a {@code LinkedHashMap}. */
  private boolean isWovenIntoLinkedForm(TypeElement container) {
    return List.of("java.util.HashMap", "java.util.HashSet").contains(Mirrors.name(container))
        && site.getEnclosingElement() instanceof TypeElement owner
        && graph.program.weaving.covers(Mirrors.ref(owner));
  }

  /**
   * A library's hash table comes back from a snapshot exactly, but identity hashes never repeat.
   */
  private void checkIdentityOrder(DeclaredType type, TypeElement declared) {
    LibraryType rule = graph.program.registry().ruleOf(declared);
    LibraryType.Layout layout = rule == null ? null : rule.layout();
    if (layout == null
        || !layout.isTable()
        || layout.fields().containsKey(LibraryType.Part.ORDER)
        || type.getTypeArguments().isEmpty()) {
      return;
    }
    LibraryType.Name keys = layout.fields().get(LibraryType.Part.ELEMENTS);
    boolean byIdentity =
        layout.style().equals("IDENTITY_TABLE")
            || graph.lister.instanceFields(declared).slots().stream()
                .filter(slot -> keys != null && keys.spellings().contains(slot.member().name()))
                .map(slot -> graph.program.types.asMemberOf(type, slot.site()))
                .anyMatch(TypeWalk::holdsKeysHashedByIdentity);
    if (byIdentity) {
      boolean isMap = layout.fields().containsKey(LibraryType.Part.VALUES);
      problems.add(
          Problem.at(
              site, Message.IDENTITY_ORDER, isMap ? "OrderedMap or ArrayMap" : "OrderedSet"));
    }
  }

  private static boolean holdsKeysHashedByIdentity(TypeMirror table) {
    TypeElement key =
        table instanceof ArrayType array ? Mirrors.classOf(array.getComponentType()) : null;
    return key != null
        && (key.getKind() == ElementKind.ENUM
            || (key.getKind() == ElementKind.CLASS && !ModelBuilder.hasOwnHashCode(key)));
  }

  private void followArguments(DeclaredType type, TypeElement declared, Classifier.Nature nature) {
    for (int i = 0; i < declared.getTypeParameters().size(); i++) {
      Element parameter = declared.getTypeParameters().get(i);
      boolean isHeld = nature != Classifier.Nature.STATE || mayHold(declared, parameter);
      // A library's collection may keep its items in an Object[], where no field shows their type.
      if (isHeld || graph.classifier.packages.contains(declared)) {
        boolean wasLenient = lenient;
        lenient |= !isHeld;
        TypeMirror argument =
            type.getTypeArguments().isEmpty() ? null : type.getTypeArguments().get(i);
        boolean unbounded =
            argument == null
                || (argument instanceof WildcardType wildcard
                    && argument.getKind() == TypeKind.WILDCARD
                    && wildcard.getExtendsBound() == null);
        if (argument != null && !unbounded) {
          follow(argument);
        } else if (variablesSeen.add(parameter)) {
          follow(graph.program.types.erasure(parameter.asType()));
        }
        lenient = wasLenient;
      }
    }
    if (type.getEnclosingType().getKind() == TypeKind.DECLARED
        && nature == Classifier.Nature.STATE) {
      DeclaredType outer = (DeclaredType) type.getEnclosingType();
      followArguments(outer, (TypeElement) outer.asElement(), nature);
    }
  }

  /** Returns false for a parameter that only labels a class, as in {@code Handle<Texture>}. */
  private boolean mayHold(TypeElement type, Element parameter) {
    if (!Mirrors.isConcrete(type) || !graph.program.ownSubtypes(type).isEmpty()) {
      return !FunctionalInterfaces.include(type, graph.program)
          || !graph.program.ownSubtypes(type).isEmpty();
    }
    return graph.lister.instanceFields(type).slots().stream()
        .filter(slot -> !Annotations.has(slot.site(), Annotations.SHARED))
        .flatMap(slot -> Mirrors.mentions(slot.type()))
        .anyMatch(
            mention ->
                mention.getKind() == TypeKind.TYPEVAR
                    && ((TypeVariable) mention).asElement().equals(parameter));
  }
}
