package dev.midtick.processor.scan;

import dev.midtick.processor.check.PlacementCheck;
import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.Root;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Settles each root's options, and scans the roots that have the same ones together. */
public final class Planner {
  private final Program program;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<Options, TypeGraph> graphs = new HashMap<>();
  private final Map<TypeElement, Vertex> vertices = new HashMap<>();
  private final Map<TypeElement, Options> declared = new LinkedHashMap<>();
  private final Map<TypeElement, Options> effective = new LinkedHashMap<>();

  /** Plans for one round. */
  public Planner(Program program) {
    this.program = program;
  }

  /** Returns what to generate for these roots. */
  public Outcome plan(List<TypeElement> roots) {
    checkFieldPlacement();
    for (TypeElement root : roots) {
      Optional<Problem> misplaced =
          PlacementCheck.checkRoot(
              root, Mirrors.ref(root), Annotations.has(root, Annotations.SHARED));
      misplaced.ifPresentOrElse(
          problems::add, () -> declared.put(root, Options.declaredOn(root, program.registry())));
      String name = root.getSimpleName().toString();
      PackageAdvice.check(program, root)
          .forEach(problem -> problems.add(problem.reachedBy(name, name, root)));
      if (!program.weaving.isOn()
          && KotlinTypes.isKotlin(root)
          && declared.containsKey(root)
          && !declared.get(root).interpolateOnly()) {
        problems.add(Problem.at(root, Message.UNWOVEN_KOTLIN).reachedBy(name, name, root));
      }
      if (Options.hasUnresolvedClass(root)) {
        problems.add(
            Problem.at(root, Message.UNRESOLVED_TYPE, "named in @GameState")
                .reachedBy(name, name, root));
      }
    }
    effective.putAll(declared);
    do {
      scanAll();
    } while (adoptUpstream() || spreadOptions());
    openLibrariesThatHideBlends();
    attachLooseStatics();

    Set<TypeElement> reached = new HashSet<>();
    Reach.from(vertices.values(), Reach::isStrong)
        .forEach(vertex -> reached.addAll(Mirrors.lineage(vertex.type)));
    List<Family> families = new ArrayList<>();
    List<Root> failed = new ArrayList<>();
    groups()
        .forEach(
            (options, group) -> {
              FamilyBuilder builder = new FamilyBuilder(graphOf(options), group, declared, reached);
              builder.build(families, failed, problems);
            });
    // An error may be what keeps a root from a field, and so may a root of an earlier round.
    if (roots.equals(program.roots())
        && problems.stream().allMatch(problem -> problem.message().isWarning())) {
      problems.addAll(UnreachedBlends.warnings(program, vertices.values()));
    }
    return new Outcome(families, failed, problems);
  }

  /** A root that only blends passes over what it does not know, such as an entity library. */
  private void openLibrariesThatHideBlends() {
    if (program.portable || effective.values().stream().noneMatch(Options::interpolateOnly)) {
      return;
    }
    // That one root reaches a component through a library does not make it that root's alone.
    Set<TypeElement> unclaimed =
        UnreachedBlends.classesBeyond(
            program,
            vertices.values(),
            edge -> Reach.isStrong(edge) && !isOfLibrary(edge.target()));
    for (Map.Entry<TypeElement, Options> root : effective.entrySet()) {
      Options options = root.getValue();
      if (options.interpolateOnly() && !unclaimed.isEmpty()) {
        Vertex vertex = Objects.requireNonNull(vertices.get(root.getKey()));
        Set<TypeElement> wanted =
            UnreachedBlends.classesBeyond(program, List.of(vertex), Reach::isStrong);
        wanted.retainAll(unclaimed);
        Set<String> found =
            wanted.isEmpty()
                ? Set.of()
                : UnreachedBlends.packagesLeadingTo(wanted, vertex, graphOf(options));
        if (!found.isEmpty()) {
          vertices.remove(root.getKey());
          root.setValue(options.withPackages(found));
        }
      }
    }
    scanAll();
  }

  private boolean isOfLibrary(Vertex vertex) {
    return graphs.values().stream()
        .anyMatch(graph -> graph.classifier.packages.contains(vertex.type));
  }

  private void checkFieldPlacement() {
    for (TypeElement type : program.ownClasses()) {
      Annotations.Values onType = Annotations.find(type, Annotations.GAME_STATE);
      if (onType != null && (Annotations.isStateEnum(type) || KotlinTypes.isStateObject(type))) {
        PlacementCheck.checkSingletons(type, !onType.written().isEmpty()).ifPresent(problems::add);
      }
      for (VariableElement field : Mirrors.fields(type)) {
        Annotations.Values values = Annotations.find(field, Annotations.GAME_STATE);
        if (values != null) {
          PlacementCheck.checkField(field, !values.written().isEmpty()).ifPresent(problems::add);
        }
      }
    }
  }

  private TypeGraph graphOf(Options options) {
    return graphs.computeIfAbsent(options, unused -> new TypeGraph(program, options));
  }

  private void scanAll() {
    effective.forEach(
        (root, options) -> vertices.computeIfAbsent(root, graphOf(options)::scanRoot));
  }

  /** Classes from another module change what types are, so the scan starts again. */
  private boolean adoptUpstream() {
    if (!program.adoptUpstream()) {
      return false;
    }
    graphs.clear();
    vertices.clear();
    return true;
  }

  private Map<Options, List<Vertex>> groups() {
    Map<Options, List<Vertex>> groups = new LinkedHashMap<>();
    effective.forEach(
        (root, options) ->
            groups.computeIfAbsent(options, unused -> new ArrayList<>()).add(vertices.get(root)));
    return groups;
  }

  /**
   * Gives each root the options declared on the roots that it reaches and on those that reach it,
   * so that annotating a class which is state already changes nothing. Returns whether any changed.
   */
  private boolean spreadOptions() {
    Map<Options, List<TypeElement>> declarers = new LinkedHashMap<>();
    declared.forEach(
        (root, options) ->
            declarers.computeIfAbsent(options, unused -> new ArrayList<>()).add(root));
    // A class from another module keeps the options that it is state under there.
    for (List<TypeElement> family : program.upstream.families()) {
      family.stream()
          .filter(type -> !program.isLocal(type) && Annotations.has(type, Annotations.GAME_STATE))
          .map(type -> Options.declaredOn(type, program.registry()))
          .distinct()
          .forEach(
              options ->
                  declarers.computeIfAbsent(options, unused -> new ArrayList<>()).addAll(family));
    }
    declarers.keySet().removeIf(Options::isPlain);
    Map<TypeElement, Options> next = new LinkedHashMap<>(effective);
    groups()
        .forEach(
            (groupOptions, group) -> {
              TypeGraph graph = graphOf(groupOptions);
              declarers.forEach(
                  (options, owners) -> {
                    List<Vertex> there =
                        owners.stream()
                            .map(graph::find)
                            .filter(
                                found -> found != null && found.nature == Classifier.Nature.STATE)
                            .toList();
                    Set<Vertex> above = Reach.to(there, graph.vertices(), Reach::isStrong);
                    Set<Vertex> below =
                        Reach.from(
                            there.stream()
                                .filter(owner -> owner.equals(vertices.get(owner.type)))
                                .toList(),
                            Reach::isStrong);
                    Stream.concat(
                            group.stream().filter(above::contains),
                            below.stream()
                                .filter(reached -> reached.nature == Classifier.Nature.STATE))
                        .forEach(
                            related ->
                                next.computeIfPresent(
                                    related.type, (root, own) -> own.with(options)));
                  });
            });
    boolean changed =
        vertices.keySet().removeIf(root -> !Objects.equals(next.get(root), effective.get(root)));
    effective.putAll(next);
    return changed;
  }

  /** Static fields in a class that no root reaches, such as an id counter, belong to every root. */
  private void attachLooseStatics() {
    Set<TypeElement> reached = new HashSet<>();
    Reach.from(vertices.values(), Reach::isStrong).stream()
        .filter(vertex -> vertex.isStatics)
        .forEach(vertex -> reached.add(vertex.type));
    groups()
        .forEach(
            (options, group) -> {
              TypeGraph graph = graphOf(options);
              List<TypeElement> owners = new ArrayList<>(program.ownClasses());
              owners.addAll(graph.classifier.packages.classes());
              for (TypeElement type : owners) {
                if (!reached.contains(type) && !graph.lister.staticFields(type).isEmpty()) {
                  group.forEach(root -> graph.attachStatics(root, type));
                }
              }
            });
  }
}
