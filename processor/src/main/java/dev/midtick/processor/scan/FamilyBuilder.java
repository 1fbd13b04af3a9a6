package dev.midtick.processor.scan;

import dev.midtick.processor.check.PortabilityCheck;
import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.model.DeclaredTypes;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.Root;
import dev.midtick.processor.model.SavedNames;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Splits the roots of one {@link TypeGraph} into families, and into those that have errors. */
final class FamilyBuilder {
  private final TypeGraph graph;
  private final List<Vertex> roots;
  private final Map<TypeElement, Options> declared;
  private final ModelBuilder models;
  private final Routes routes;
  private final Set<Vertex> broken;
  private final Map<Vertex, List<String>> statics = new HashMap<>();
  private final Map<Vertex, String> unpredictable = new HashMap<>();

  FamilyBuilder(
      TypeGraph graph,
      List<Vertex> roots,
      Map<TypeElement, Options> declared,
      Set<TypeElement> reachedByAnyRoot) {
    this.graph = graph;
    this.roots = roots;
    this.declared = declared;
    models = new ModelBuilder(graph);
    routes = new Routes(graph.program, roots);
    List<Vertex> all = graph.vertices();
    if (graph.program.portable) {
      String home = Mirrors.packageOf(roots.get(0).type);
      all.stream().filter(models::needsCode).forEach(vertex -> checkPortability(vertex, home));
    }
    roots.forEach(this::checkListedNames);
    broken = Reach.to(all.stream().filter(Vertex::hasErrors).toList(), all, Reach::isStrong);
    findWhatRootsReach();
    // As with saved statics, one in a class that no root reaches belongs to every root.
    new NativeFields(graph)
        .inStatics(
            graph.program.localClasses().filter(type -> !reachedByAnyRoot.contains(type)).toList())
        .ifPresent(reason -> roots.forEach(root -> unpredictable.putIfAbsent(root, reason)));
  }

  private void checkPortability(Vertex vertex, String home) {
    List<Problem> problems =
        new PortabilityCheck(graph.program.weaving).check(models.build(vertex, home), vertex.type);
    if (problems.isEmpty() || !graph.classifier.packages.contains(vertex.type)) {
      vertex.problems.addAll(problems);
    } else {
      vertex.problems.add(Problem.at(vertex.type, Message.LIBRARY_NOT_PORTABLE));
    }
  }

  private void checkListedNames(Vertex root) {
    for (String name : Objects.requireNonNull(declared.get(root.type)).interpolate()) {
      boolean used =
          Reach.from(List.of(root), Reach::isStrong).stream()
              .flatMap(vertex -> vertex.drafts.stream())
              .map(Vertex.Draft::slot)
              .filter(Slot::listed)
              .anyMatch(
                  slot ->
                      slot.member().name().equals(name)
                          || (slot.site().getKind().isField()
                              && Options.qualifies(name, slot.site())));
      if (!used) {
        root.problems.add(Problem.at(root.type, Message.UNKNOWN_FIELD, name));
      }
    }
  }

  private void findWhatRootsReach() {
    Map<Vertex, List<Vertex>> sources = Reach.sources(routes.vertices(), Reach::isStrong);
    NativeFields nativeFields = new NativeFields(graph);
    for (Vertex special :
        routes.vertices().stream().sorted(Comparator.comparing(Vertex::sortKey)).toList()) {
      boolean isStatics = special.isStatics && models.needsCode(special);
      String reason = whyUnpredictable(special, nativeFields);
      if (!isStatics && reason == null) {
        continue;
      }
      for (Vertex holder :
          Reach.close(List.of(special), vertex -> sources.getOrDefault(vertex, List.of()))) {
        if (reason != null) {
          unpredictable.putIfAbsent(holder, reason);
        } else {
          statics
              .computeIfAbsent(holder, unused -> new ArrayList<>())
              .add(Mirrors.ref(special.type).binaryName());
        }
      }
    }
  }

  private @Nullable String whyUnpredictable(Vertex vertex, NativeFields nativeFields) {
    if (vertex.nature == Classifier.Nature.NATIVE) {
      return NativeFields.reason(routes.pathOf(vertex), vertex.type);
    }
    return vertex.isStatics || vertex.nature != Classifier.Nature.STATE
        ? null
        : nativeFields.inState(vertex.type, () -> routes.pathOf(vertex)).orElse(null);
  }

  void build(List<Family> families, List<Root> failed, List<Problem> problems) {
    routes.vertices().stream().flatMap(routes::problemsOf).forEach(problems::add);
    roots.stream().filter(broken::contains).map(this::root).forEach(failed::add);

    List<Vertex> sound = roots.stream().filter(root -> !broken.contains(root)).toList();
    Set<Vertex> used = Reach.from(sound, this::isUsable);
    Map<Vertex, List<Vertex>> sources = Reach.sources(used, this::isUsable);
    Set<Vertex> placed = new HashSet<>();
    for (Vertex lead : sound) {
      if (!placed.contains(lead)) {
        Set<Vertex> related = Reach.close(List.of(lead), vertex -> neighbours(vertex, sources));
        // The first one leads, and code in a named package cannot call code in the unnamed one.
        List<Vertex> members =
            sound.stream()
                .filter(related::contains)
                .sorted(Comparator.comparing(root -> Mirrors.packageOf(root.type).isEmpty()))
                .toList();
        placed.addAll(members);
        families.add(family(members, families, problems));
      }
    }
  }

  private boolean isUsable(Vertex.Edge edge) {
    return !broken.contains(edge.target());
  }

  /**
   * Two roots are related through a class of the user's, not because both hold a list or a vector.
   */
  private List<Vertex> neighbours(Vertex vertex, Map<Vertex, List<Vertex>> sources) {
    Stream<Vertex> targets = vertex.edges.stream().filter(this::isUsable).map(Vertex.Edge::target);
    boolean joins =
        graph.program.isOwn(vertex.type)
            || vertex.edges.stream().anyMatch(edge -> graph.program.isOwn(edge.target().type));
    return Stream.concat(
            targets, joins ? sources.getOrDefault(vertex, List.of()).stream() : Stream.empty())
        .toList();
  }

  private Family family(List<Vertex> members, List<Family> earlier, List<Problem> problems) {
    List<Vertex> reached =
        Reach.from(members, this::isUsable).stream()
            .sorted(Comparator.comparing(Vertex::sortKey))
            .toList();
    TypeElement lead = members.get(0).type;
    String home = Mirrors.packageOf(lead);
    Family neighbour =
        earlier.stream()
            .filter(other -> other.lead().type().packageName().equals(home))
            .findFirst()
            .orElse(null);
    DeclaredTypesBuilder declaredTypes = new DeclaredTypesBuilder(graph);
    List<TypeRef> covered = ownClassesOf(reached);
    Set<TypeRef> surelyCovered = new HashSet<>(ownClassesOf(Reach.from(members, Reach::isStrong)));
    List<StateClass> classes =
        reached.stream()
            .filter(models::needsCode)
            .map(vertex -> models.build(vertex, home))
            .toList();
    List<TypeRef> shared =
        reached.stream()
            .filter(
                vertex ->
                    !vertex.isStatics
                        && graph.classifier.isShared(vertex.type)
                        && !graph.options.interpolateOnly())
            .map(vertex -> Mirrors.ref(vertex.type))
            .toList();
    SavedNames savedNames =
        FormerNames.in(graph.program, graph.options.interpolateOnly() ? List.of() : reached, home);
    DeclaredTypes jdkTypes = neighbour != null ? neighbour.jdkTypes() : declaredTypes.jdkTypes();
    DeclaredTypes libraryTypes =
        declaredTypes.libraryTypes(
            reached, List.copyOf(Reach.from(members, Reach::isStrong)), lead, problems);
    return new Family(
        members.stream().map(this::root).toList(),
        classes,
        shared,
        covered,
        covered.stream().filter(type -> !surelyCovered.contains(type)).toList(),
        reached.stream()
            .filter(models::needsCode)
            .map(models::collectionOf)
            .filter(Objects::nonNull)
            .toList(),
        List.copyOf(graph.options.includePackages()),
        savedNames,
        new KnownClassesBuilder(graph.program)
            .addState(classes)
            .addShared(shared, home)
            .add(covered)
            .add(savedNames.enums())
            .addDeclared(jdkTypes)
            .addDeclared(libraryTypes)
            .build(),
        jdkTypes,
        libraryTypes,
        neighbour,
        graph.program.weaving);
  }

  private List<TypeRef> ownClassesOf(Collection<Vertex> vertices) {
    return vertices.stream()
        .filter(vertex -> vertex.nature == Classifier.Nature.STATE)
        .flatMap(vertex -> graph.program.ancestry(vertex.type).stream())
        .distinct()
        .filter(graph.program::isLocal)
        .sorted(Comparator.comparing(Mirrors::name))
        .map(Mirrors::ref)
        .toList();
  }

  private Root root(Vertex vertex) {
    Options options = graph.options;
    return new Root(
        vertex.type,
        Mirrors.ref(vertex.type),
        options.interpolateOnly(),
        options.bypassConstructors(),
        statics.getOrDefault(vertex, List.of()),
        graph.registries.fields(),
        unpredictable.get(vertex));
  }
}
