package dev.midtick.processor.scan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Searches over the edges of a {@link TypeGraph}. */
final class Reach {
  private Reach() {}

  /** Returns the vertices that {@code starts} lead to, themselves included, nearest first. */
  static Set<Vertex> from(Collection<Vertex> starts, Predicate<Vertex.Edge> usable) {
    return close(
        starts, vertex -> vertex.edges.stream().filter(usable).map(Vertex.Edge::target).toList());
  }

  /** Returns those of {@code all} that lead to one of {@code ends}, the ends included. */
  static Set<Vertex> to(
      Collection<Vertex> ends, Collection<Vertex> all, Predicate<Vertex.Edge> usable) {
    Map<Vertex, List<Vertex>> sources = ends.isEmpty() ? Map.of() : sources(all, usable);
    return close(ends, vertex -> sources.getOrDefault(vertex, List.of()));
  }

  /** Returns, for each vertex, those of {@code all} that have an edge to it. */
  static Map<Vertex, List<Vertex>> sources(Collection<Vertex> all, Predicate<Vertex.Edge> usable) {
    Map<Vertex, List<Vertex>> sources = new HashMap<>();
    for (Vertex vertex : all) {
      vertex.edges.stream()
          .filter(usable)
          .forEach(
              edge ->
                  sources.computeIfAbsent(edge.target(), unused -> new ArrayList<>()).add(vertex));
    }
    return sources;
  }

  static Set<Vertex> close(Collection<Vertex> starts, Function<Vertex, List<Vertex>> next) {
    Set<Vertex> found = new LinkedHashSet<>(starts);
    Deque<Vertex> pending = new ArrayDeque<>(found);
    while (!pending.isEmpty()) {
      next.apply(pending.remove()).stream().filter(found::add).forEach(pending::add);
    }
    return found;
  }

  static boolean isStrong(Vertex.Edge edge) {
    return !edge.weak();
  }
}
