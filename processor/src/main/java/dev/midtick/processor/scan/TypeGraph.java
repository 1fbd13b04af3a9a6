package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Storage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The types that state can hold under one set of options, found by following fields and subtypes.
 */
final class TypeGraph {
  final Program program;
  final Options options;
  final Classifier classifier;
  final FieldLister lister;
  final LibraryRegistries registries;

  private final Registry registry;
  private final BlendScanner blendScanner;
  private final Map<TypeElement, Vertex> instances = new LinkedHashMap<>();
  private final Map<TypeElement, Vertex> statics = new LinkedHashMap<>();
  private final Map<TypeElement, Boolean> hasStatics = new HashMap<>();
  private final Deque<Vertex> unread = new ArrayDeque<>();

  TypeGraph(Program program, Options options) {
    this.program = program;
    this.options = options;
    registry = program.registry();
    classifier = new Classifier(program, options);
    lister = new FieldLister(program, options, classifier);
    registries = new LibraryRegistries(program, options, classifier);
    blendScanner = new BlendScanner(program, classifier, lister);
  }

  /** Returns a root's vertex, having read all that it reaches. */
  Vertex scanRoot(TypeElement root) {
    Vertex vertex = vertexOf(root);
    for (TypeElement included : options.include()) {
      addEdge(vertex, vertexOf(included), null, false);
    }
    for (TypeElement shared : options.share()) {
      addEdge(vertex, vertexOf(shared), null, true);
    }
    registries.classes().forEach(type -> addEdge(vertex, vertexOf(type), null, true));
    if (!options.interpolateOnly() && program.ownClasses().stream().anyMatch(program::isKotlin)) {
      // A lambda may capture any of these, though no field names them.
      registry
          .classesBelow(KotlinTypes.LIBRARY)
          .forEach(type -> addEdge(vertex, vertexOf(type), null, true));
    }
    // Nothing says what a root's own type parameters will be.
    for (Element parameter : root.getTypeParameters()) {
      TypeElement bound = Mirrors.classOf(program.types.erasure(parameter.asType()));
      addEdge(vertex, vertexOf(Objects.requireNonNull(bound)), null, false);
    }
    readAll();
    return vertex;
  }

  /** Makes the saved static fields of a class a part of a root's state. */
  void attachStatics(Vertex root, TypeElement owner) {
    addStatics(root, owner);
    readAll();
  }

  List<Vertex> vertices() {
    return Stream.concat(instances.values().stream(), statics.values().stream()).toList();
  }

  /** Returns the vertex of a type if the graph has one. */
  @Nullable Vertex find(TypeElement type) {
    return instances.get(type);
  }

  Vertex vertexOf(TypeElement type) {
    return instances.computeIfAbsent(type, this::newVertex);
  }

  private Vertex newVertex(TypeElement type) {
    Vertex vertex = new Vertex(type, false, classifier.natureOf(type), registry.ruleOf(type));
    boolean isIncluded = classifier.packages.isAtOrBelow(type);
    vertex.isBase =
        type.getKind() == ElementKind.CLASS
            && !Mirrors.isConcrete(type)
            && (isIncluded || mayHaveWovenSubclasses(type));
    vertex.isIncomplete =
        isIncluded && !program.isOwn(type) && !classifier.packages.isComplete(type);
    return queued(vertex);
  }

  /** The processor cannot see whether an anonymous or a local class extends {@code type}. */
  private boolean mayHaveWovenSubclasses(TypeElement type) {
    return program.weaving.isOn()
        && (program.isOwn(type) || options.include().contains(type) || registry.isState(type))
        && !Mirrors.is(type, Modifier.SEALED);
  }

  private Vertex queued(Vertex vertex) {
    unread.add(vertex);
    return vertex;
  }

  private static void addEdge(Vertex from, Vertex to, @Nullable Slot slot, boolean weak) {
    from.edges.add(new Vertex.Edge(to, slot, weak));
  }

  private void readAll() {
    while (!unread.isEmpty()) {
      Vertex vertex = unread.remove();
      if (vertex.isStatics) {
        lister.staticFields(vertex.type).forEach(slot -> readField(vertex, slot));
      } else {
        readType(vertex);
      }
    }
  }

  private void readType(Vertex vertex) {
    checkDeclarations(vertex);
    if (Annotations.isStateEnum(vertex.type)) {
      addStatics(vertex, vertex.type);
    }
    if (vertex.nature == Classifier.Nature.VALUE || vertex.nature == Classifier.Nature.UNKNOWN) {
      return;
    }
    if (vertex.hasFields()) {
      readClass(vertex);
    }
    boolean isAdapted =
        vertex.nature == Classifier.Nature.HOLDER && registry.hasLibraryAdapter(vertex.type);
    if (isAdapted) {
      readItems(vertex, Objects.requireNonNull(registry.adapterOf(vertex.type)));
    }
    for (TypeElement step :
        vertex.nature == Classifier.Nature.STATE
            ? Mirrors.lineage(vertex.type)
            : List.<TypeElement>of()) {
      addStatics(vertex, step);
      if (!options.interpolateOnly()
          && (step.equals(vertex.type) || !classifier.isLeftAlone(step))) {
        registry
            .mayBeReachedFrom(step)
            .forEach(held -> addEdge(vertex, vertexOf(held), null, true));
      }
    }
    boolean guesses = Mirrors.lineage(vertex.type).stream().anyMatch(registry::guessesSubclassesOf);
    // Any class might implement Runnable or Iterable for reasons of its own.
    for (TypeElement subtype : classifier.subtypesOf(vertex.type)) {
      // A library's own variants of a class, too, are only a guess.
      boolean isVariant = Mirrors.isConcrete(vertex.type) && registry.isState(subtype);
      boolean isSure =
          vertex.nature == Classifier.Nature.STATE || (isAdapted && program.isOwn(subtype));
      addEdge(vertex, vertexOf(subtype), null, isVariant || !isSure || guesses);
    }
  }

  private void checkDeclarations(Vertex vertex) {
    Stream.concat(
            Stream.of(registry.covering(vertex.type)),
            vertex.needsCode()
                ? Mirrors.lineage(vertex.type).stream().skip(1).map(registry::entryOf)
                : Stream.empty())
        .filter(Objects::nonNull)
        .forEach(entry -> vertex.problems.addAll(program.declarationCheck().of(entry)));
  }

  /** Follows what a container holds besides what its type arguments name. */
  private void readItems(Vertex vertex, Declaration.Adapter adapter) {
    TypeWalk walk = new TypeWalk(this, adapter.site(), false);
    adapter.items().forEach(item -> walk.follow(program.types.erasure(item.asType())));
    if (adapter.isContainer()
        && adapter.items().isEmpty()
        && vertex.type.getTypeParameters().isEmpty()) {
      walk.follow(walk.object());
    }
    walk.targets().forEach(target -> addEdge(vertex, target, null, false));
    vertex.problems.addAll(walk.problems());
  }

  private void addStatics(Vertex holder, TypeElement owner) {
    if (hasStatics.computeIfAbsent(owner, unused -> !lister.staticFields(owner).isEmpty())) {
      addEdge(
          holder,
          statics.computeIfAbsent(
              owner, unused -> queued(new Vertex(owner, true, Classifier.Nature.STATE, null))),
          null,
          false);
    }
  }

  private void readClass(Vertex vertex) {
    FieldLister.Listing listing = lister.instanceFields(vertex.type);
    vertex.problems.addAll(listing.problems());
    TypeElement closed = listing.closedSuperclass();
    if (closed != null && !options.interpolateOnly()) {
      vertex.problems.add(
          Problem.at(
              vertex.type,
              messageAbout(closed),
              vertex.type.getSimpleName(),
              Mirrors.name(closed)));
    }
    for (TypeElement step : Mirrors.lineage(vertex.type)) {
      TypeMirror superclass = step.getSuperclass();
      if (superclass.getKind() == TypeKind.ERROR && !vertex.isIncomplete) {
        vertex.problems.add(Problem.at(vertex.type, Message.UNRESOLVED_TYPE, superclass));
      } else if (closed != null
          && options.interpolateOnly()
          && closed.equals(Mirrors.classOf(superclass))) {
        // The runtime can read any collection, and that is all that blending needs.
        new TypeWalk(this, vertex.type, false)
            .follow(superclass)
            .targets()
            .forEach(target -> addEdge(vertex, target, null, false));
      }
    }
    listing.slots().forEach(slot -> readField(vertex, slot));
  }

  private Message messageAbout(TypeElement closedSuperclass) {
    if (registry.hasLibraryAdapter(closedSuperclass)) {
      return Message.ADAPTED_SUPERCLASS;
    }
    return program.isContainer(closedSuperclass)
        ? Message.CONTAINER_SUPERCLASS
        : Message.UNKNOWN_SUPERCLASS;
  }

  /** A library's field of a type such as {@code Iterator} says little about the game's classes. */
  private boolean isVague(Vertex target) {
    return target.nature == Classifier.Nature.STATE
        && target.rule == null
        && !Mirrors.isConcrete(target.type)
        && !program.isOwn(target.type)
        && !classifier.packages.contains(target.type);
  }

  private void readField(Vertex vertex, Slot slot) {
    Storage storage =
        slot.has(Use.SHARED) ? Storage.SHARED : classifier.storageOf(slot.type(), slot.site());
    boolean isLibrarys = classifier.packages.declares(slot.owner(), vertex.type);
    TypeWalk walk = new TypeWalk(this, slot.site(), isLibrarys);
    TypeMirror delegated = KotlinTypes.delegatedType(slot.site());
    if (slot.isShared()) {
      walk.followShared(slot.type());
    } else if (slot.has(Use.BLIND)) {
      walk.followBlind(slot.type());
    } else if (delegated != null) {
      walk.follow(delegated).followBlind(slot.type());
    } else {
      walk.follow(slot.type());
    }
    walk.targets().forEach(target -> addEdge(vertex, target, slot, isLibrarys && isVague(target)));
    vertex.drafts.add(new Vertex.Draft(slot, storage, walk.targets(), walk.isGeneric()));
    vertex.problems.addAll(walk.problems());
    boolean resolved =
        walk.problems().stream().noneMatch(problem -> problem.message() == Message.UNRESOLVED_TYPE);
    if (resolved && (slot.isBlended() || slot.isGeneration())) {
      blendScanner.scan(slot, vertex.type, vertex.problems).ifPresent(vertex.blends::add);
    }
  }
}
