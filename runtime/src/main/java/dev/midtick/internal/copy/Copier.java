package dev.midtick.internal.copy;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The copying half of {@code StateOps}, with the graphs and plans of its last few calls. */
public final class Copier {
  // Enough for a previous, a current and a drawn state that swap roles, and a few more.
  private static final int REMEMBERED = 8;

  // G1 may put a longer array straight into the old generation. Even as garbage it then keeps what
  // it holds alive through young collections, which would have to move every discarded copy.
  private static final int LARGE_ARRAY = 100_000;

  private final TypeRegistry types;
  private final Creator creator;
  private final Recent<Graph> sources = new Recent<>();
  private final Recent<Graph> starts = new Recent<>();
  private final Recent<Graph> targets = new Recent<>();
  private final Recent<RepeatedCopy> copies = new Recent<>();
  private final Recent<LerpPlan> lerps = new Recent<>();
  private @Nullable SourceIndex lastIndex;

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
    CopyTargets made;
    try {
      CopyTargets inBulk = BulkCreation.of(indexOf(graph), creator);
      made = inBulk != null ? inBulk : Pairing.of(indexOf(graph), null, creator);
      new CopyPlan(made).apply();
    } finally {
      creator.guard.check();
    }
    Object copy = made.copyOf(graph.rootId());
    if (made.objects.length > LARGE_ARRAY) {
      Arrays.fill(made.objects, null);
    }
    return copy;
  }

  /** Makes {@code target} equal to {@code source}. */
  public void copyInto(Object source, Object target) {
    if (source == target) {
      return;
    }
    Graph graph = graphOf(source, sources, Scope.COPY_SOURCE);
    RepeatedCopy last = copies.get(source, target);
    if (last == null || !last.canStart(graph) || !last.run()) {
      pairAndCopy(graph, source, target);
    }
  }

  /** Makes {@code out} equal to {@code to}, with its blended fields moved toward {@code from}. */
  public void lerp(Object from, Object to, float alpha, Object out) {
    // The ends must stay readable while out is written.
    Object start = from == out ? copy(from) : from;
    Object end = to == out ? copy(to) : to;
    Graph startGraph = graphOf(start, starts, Scope.BLEND);
    Graph endGraph = graphOf(end, sources, Scope.COPY_SOURCE);
    RepeatedCopy last = copies.get(end, out);
    if (last == null
        || !last.canStart(endGraph)
        || !lerpPlan(start, startGraph, last).copyAndBlend(alpha)) {
      lerpPlan(start, startGraph, pairAndCopy(endGraph, end, out)).blend(alpha);
    }
  }

  private RepeatedCopy pairAndCopy(Graph graph, Object source, Object target) {
    if (graph.rootId() == 0) {
      throw new IllegalArgumentException(
          types.rootName()
              + " is an immutable record, so nothing can be copied into one. Use copy.");
    }
    RepeatedCopy repeated;
    try {
      repeated = new RepeatedCopy(pairAndApply(graph, target));
    } finally {
      creator.guard.check();
    }
    copies.put(source, target, repeated);
    return repeated;
  }

  private CopyPlan pairAndApply(Graph graph, Object target) {
    Graph targetGraph = graphOf(target, targets, Scope.COPY_TARGET);
    CopyTargets chosen = Pairing.of(indexOf(graph), targetGraph, creator);
    if (chosen.rootFinalsDiffer
        || chosen.forced.stream()
            .anyMatch(link -> targetGraph.idOf(chosen.copyOf(link.holder())) != 0)) {
      RepeatedCopy.finalFieldsWereWritten();
    }
    CopyPlan plan = new CopyPlan(chosen);
    plan.apply();
    return plan;
  }

  private LerpPlan lerpPlan(Object start, Graph startGraph, RepeatedCopy copy) {
    LerpPlan plan = lerps.get(start, copy);
    if (plan == null || !plan.holdsFor(startGraph)) {
      plan = new LerpPlan(startGraph, copy);
      lerps.put(start, copy, plan);
    }
    return plan;
  }

  private SourceIndex indexOf(Graph graph) {
    if (lastIndex == null || !lastIndex.describes(graph)) {
      lastIndex = new SourceIndex(graph);
    }
    return lastIndex;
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
