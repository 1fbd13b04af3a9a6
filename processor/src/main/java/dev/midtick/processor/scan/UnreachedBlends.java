package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Finds the {@code @Interpolate} fields that no root reaches, and the libraries that hide them. */
final class UnreachedBlends {
  /** How many libraries may lie between a root and a blended field, one inside the other. */
  private static final int DEEPEST = 3;

  private UnreachedBlends() {}

  /** Returns a warning for each class of this module whose fields can never be blended. */
  static List<Problem> warnings(Program program, Collection<Vertex> roots) {
    List<Problem> warnings = new ArrayList<>();
    for (TypeElement type : classesBeyond(program, roots, edge -> true)) {
      Mirrors.fields(type).stream()
          .filter(UnreachedBlends::isBlended)
          .limit(1)
          .forEach(
              field ->
                  warnings.add(Problem.at(field, Message.UNREACHED_BLEND, type.getSimpleName())));
    }
    return warnings;
  }

  /** Returns this module's classes with a blended field that no usable edge leads to. */
  static Set<TypeElement> classesBeyond(
      Program program, Collection<Vertex> roots, Predicate<Vertex.Edge> usable) {
    Set<TypeElement> reached = new HashSet<>();
    for (Vertex vertex : Reach.from(roots, usable)) {
      if (vertex.nature == Classifier.Nature.STATE && !vertex.isStatics) {
        reached.addAll(Mirrors.lineage(vertex.type));
      }
    }
    Set<TypeElement> beyond = Options.sortedSet();
    program
        .localClasses()
        // The constants of such an enum are saved as static fields are.
        .filter(type -> !reached.contains(type) && !Annotations.isStateEnum(type))
        .filter(type -> Mirrors.fields(type).stream().anyMatch(UnreachedBlends::isBlended))
        .forEach(beyond::add);
    return beyond;
  }

  /** A static field belongs to every root. */
  private static boolean isBlended(Element field) {
    return !Mirrors.is(field, Modifier.STATIC) && Annotations.has(field, Annotations.INTERPOLATE);
  }

  /**
   * Returns the packages to include so that a root reaches some of {@code wanted}. A library is
   * opened only for that purpose, since its private fields cost a game its portability.
   */
  static Set<String> packagesLeadingTo(Set<TypeElement> wanted, Vertex root, TypeGraph graph) {
    Set<String> tried = new TreeSet<>();
    Set<Vertex> reached = Reach.from(List.of(root), Reach::isStrong);
    for (int depth = 0; depth < DEEPEST && tried.addAll(librariesIn(reached, graph)); depth++) {
      TypeGraph trial = new TypeGraph(graph.program, graph.options.withPackages(tried));
      reached = Reach.from(List.of(trial.scanRoot(root.type)), Reach::isStrong);
      List<Vertex> ends =
          reached.stream()
              .filter(vertex -> Mirrors.lineage(vertex.type).stream().anyMatch(wanted::contains))
              .toList();
      if (!ends.isEmpty()) {
        Set<Vertex> onTheWay = Reach.to(ends, reached, Reach::isStrong);
        tried.removeIf(name -> onTheWay.stream().noneMatch(vertex -> isOpenedBy(name, vertex)));
        return tried;
      }
    }
    return Set.of();
  }

  private static boolean isOpenedBy(String name, Vertex vertex) {
    return vertex.rule == null && PackageSearch.isWithin(Mirrors.packageOf(vertex.type), name);
  }

  private static List<String> librariesIn(Set<Vertex> reached, TypeGraph graph) {
    return reached.stream()
        .filter(vertex -> vertex.nature == Classifier.Nature.UNKNOWN)
        .map(vertex -> vertex.type)
        .filter(type -> !JdkNames.isJdk(Mirrors.name(type)))
        .map(type -> PackageAdvice.libraryOf(graph.program, type))
        .filter(PackageAdvice::isIncludable)
        .toList();
  }
}
