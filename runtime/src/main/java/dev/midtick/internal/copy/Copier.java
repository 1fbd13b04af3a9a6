package dev.midtick.internal.copy;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The copying half of {@code StateOps}, with the graphs and plans of its last few calls. */
public final class Copier {
  // Enough for a previous, a current and a drawn state that swap roles, and a few more.
  private static final int REMEMBERED = 8;

  private final TypeRegistry types;
  private final Creator creator;
  private final Recent<Graph> sources = new Recent<>();
  private final Recent<Graph> starts = new Recent<>();
  private final Recent<Graph> targets = new Recent<>();
  private final Recent<Repeatable> copies = new Recent<>();
  private final Recent<LerpPlan> lerps = new Recent<>();
  private @Nullable IncomingLinks incoming;

  /** A plan, and the versions of the two graphs for which it holds. */
  private record Repeatable(
      CopyPlan plan, Graph source, long sourceVersion, Graph target, long targetVersion) {
    boolean holdsFor(Graph from, Graph to) {
      return source == from
          && target == to
          && sourceVersion == from.version()
          && targetVersion == to.version();
    }
  }

  /** Creates a copier that remembers nothing yet. */
  public Copier(TypeRegistry types) {
    this.types = types;
    creator = new Creator(types);
  }

  /** Returns a deep copy. */
  public Object copy(Object source) {
    Graph graph = graphOf(source, sources, Scope.COPY_SOURCE);
    if (graph.rootId() == 0) {
      return source;
    }
    CopyTargets twins = PlainPairing.of(holdingsOf(graph), creator);
    CopyPlan plan =
        new CopyPlan(twins != null ? twins : Pairing.of(holdingsOf(graph), null, creator));
    plan.apply();
    return plan.twin(graph.rootId());
  }

  /** Makes {@code target} equal to {@code source}. */
  public void copyInto(Object source, Object target) {
    if (source != target) {
      copyInto(graphOf(source, sources, Scope.COPY_SOURCE), source, target);
    }
  }

  private CopyPlan copyInto(Graph graph, Object source, Object target) {
    Graph targetGraph = graphOf(target, targets, Scope.COPY_TARGET);
    Repeatable last = copies.get(source, target);
    if (last != null && last.holdsFor(graph, targetGraph)) {
      last.plan.repeat();
      return last.plan;
    }
    if (graph.rootId() == 0) {
      throw new IllegalArgumentException(
          types.rootName()
              + " is an immutable record, so nothing can be copied into one. Use copy.");
    }
    CopyTargets twins = Pairing.of(holdingsOf(graph), targetGraph, creator);
    if (twins.forced.stream().anyMatch(link -> targetGraph.idOf(twins.twin(link.holder())) != 0)) {
      Graph.finalLinksWereWritten();
    }
    CopyPlan plan = new CopyPlan(twins);
    plan.apply();
    targetGraph.track(target);
    copies.put(
        source,
        target,
        new Repeatable(plan, graph, graph.version(), targetGraph, targetGraph.version()));
    return plan;
  }

  /** Makes {@code out} equal to {@code to}, with its blended fields moved toward {@code from}. */
  public void lerp(Object from, Object to, float alpha, Object out) {
    // The ends must stay readable while out is written.
    Object start = from == out ? copy(from) : from;
    Object end = to == out ? copy(to) : to;
    Graph startGraph = graphOf(start, starts, Scope.BLEND);
    Graph endGraph = graphOf(end, sources, Scope.COPY_SOURCE);
    CopyPlan copy = copyInto(endGraph, end, out);
    LerpPlan plan = lerps.get(start, copy);
    if (plan == null || !plan.holdsFor(startGraph)) {
      plan = new LerpPlan(startGraph, endGraph, copy);
      lerps.put(start, copy, plan);
    }
    plan.apply(alpha);
  }

  private IncomingLinks holdingsOf(Graph graph) {
    if (incoming == null || incoming.graph != graph || !incoming.isCurrent()) {
      incoming = new IncomingLinks(graph);
    }
    return incoming;
  }

  private Graph graphOf(Object root, Recent<Graph> known, Scope scope) {
    Graph graph = known.get(root, root);
    if (graph == null) {
      graph = new Graph(types, scope);
      known.put(root, root, graph);
    }
    graph.track(root);
    return graph;
  }

  /** The values last used, keyed by the identity of two objects. */
  private static final class Recent<V> {
    private record Entry<V>(Object first, Object second, V value) {}

    private final List<Entry<V>> entries = new ArrayList<>();

    @Nullable V get(Object first, Object second) {
      for (int i = entries.size() - 1; i >= 0; i--) {
        Entry<V> entry = entries.get(i);
        if (entry.first == first && entry.second == second) {
          entries.add(entries.remove(i));
          return entry.value;
        }
      }
      return null;
    }

    void put(Object first, Object second, V value) {
      if (get(first, second) != null) {
        entries.remove(entries.size() - 1);
      } else if (entries.size() == REMEMBERED) {
        entries.remove(0);
      }
      entries.add(new Entry<>(first, second, value));
    }
  }
}
