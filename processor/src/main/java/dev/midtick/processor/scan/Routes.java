package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Problem;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The shortest way from some root to each vertex, for messages. */
final class Routes {
  /**
   * The last step of a way.
   *
   * @param site the last field on the way that the compiler can point at
   */
  private record Step(TypeElement root, @Nullable Step before, String name, Element site) {
    String path() {
      Deque<String> names = new ArrayDeque<>();
      for (Step step = this; step != null; step = step.before) {
        names.push(step.name);
      }
      return String.join(".", names);
    }
  }

  private final Program program;
  private final Map<Vertex, Step> steps = new LinkedHashMap<>();

  /** Roots that no other root holds go first, so that a path starts at the top of the game. */
  Routes(Program program, List<Vertex> roots) {
    this.program = program;
    Map<Vertex, List<Vertex>> holders =
        Reach.sources(Reach.from(roots, Reach::isStrong), Reach::isStrong);
    roots.stream().sorted(Comparator.comparing(holders::containsKey)).forEach(this::search);
    // An included class is better named by a field that holds it, if there is one.
    follow(List.copyOf(steps.keySet()), (from, edge) -> true);
  }

  private void search(Vertex root) {
    if (steps.putIfAbsent(
            root, new Step(root.type, null, root.type.getSimpleName().toString(), root.type))
        != null) {
      return;
    }
    follow(List.of(root), (from, edge) -> !isNamedByOption(from, edge));
  }

  private void follow(Collection<Vertex> starts, BiPredicate<Vertex, Vertex.Edge> usable) {
    Deque<Vertex> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      Vertex vertex = pending.remove();
      for (Vertex.Edge edge : vertex.edges) {
        if (!edge.weak() && usable.test(vertex, edge) && !steps.containsKey(edge.target())) {
          steps.put(edge.target(), next(vertex, edge));
          pending.add(edge.target());
        }
      }
    }
  }

  /** Returns whether an edge is neither a field nor the way to a subtype. */
  private boolean isNamedByOption(Vertex from, Vertex.Edge edge) {
    return edge.slot() == null
        && (edge.target().isStatics || !program.ancestry(edge.target().type).contains(from.type));
  }

  private Step next(Vertex from, Vertex.Edge edge) {
    Step step = stepOf(from);
    Slot slot = edge.slot();
    if (slot != null) {
      return new Step(
          step.root,
          step,
          slot.member().label(),
          program.hasSource(slot.site()) ? slot.site() : step.site);
    }
    return isNamedByOption(from, edge)
        ? new Step(step.root, null, edge.target().type.getSimpleName().toString(), step.site)
        : step;
  }

  private Step stepOf(Vertex vertex) {
    return Objects.requireNonNull(steps.get(vertex));
  }

  /** Returns the vertices that the roots surely reach. */
  Set<Vertex> vertices() {
    return steps.keySet();
  }

  String pathOf(Vertex vertex) {
    return stepOf(vertex).path();
  }

  /** Returns a vertex's problems with their paths, each at a place in the user's source. */
  Stream<Problem> problemsOf(Vertex vertex) {
    Step step = stepOf(vertex);
    return vertex.problems.stream()
        .filter(problem -> !problem.message().isWarning() || program.isEditable(problem.site()))
        .map(
            problem ->
                problem.reachedBy(
                    step.root.getSimpleName().toString(),
                    step.path(),
                    problem.message().isWarning() || program.hasSource(problem.site())
                        ? problem.site()
                        : step.site));
  }
}
