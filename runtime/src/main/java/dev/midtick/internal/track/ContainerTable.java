package dev.midtick.internal.track;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.HashBins;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The table of one kind of container. Each row has as many links as its container has items. */
public final class ContainerTable extends Table {
  private final ContainerShape shape;
  private final boolean measures;
  private final Pool<Contents> pool = new Pool<>(Integer.MAX_VALUE - 8, Contents::new);

  /** What empty rows share. The table holds it once more than they do, so it is never written. */
  private final Contents nothing = pool.writable(null, 0);

  private final List<Contents> rows = new ArrayList<>();

  ContainerTable(Graph graph, ContainerShape shape) {
    super(graph);
    this.shape = shape;
    measures = shape.hasBuckets() && graph.scope() == Scope.SNAPSHOT;
  }

  @Override
  public ContainerShape shape() {
    return shape;
  }

  /** Returns the items of a row, in an array that may be longer. Callers must not change it. */
  public @Nullable Object[] items(int row) {
    return rows.get(row).items;
  }

  /** Returns the ids of a row's items, on the terms of {@link #items}. */
  public int[] edges(int row) {
    return rows.get(row).edges;
  }

  /** Returns whether a change within one of the row's keys can hide that key from lookups. */
  public boolean hasMutableKeys(int row) {
    return rows.get(row).mutableKeys;
  }

  /** Returns what a row holds. It stays as it is for a caller that holds it. */
  public Contents contents(int row) {
    return rows.get(row);
  }

  /** Leaves the contents that nobody holds to the garbage collector. */
  public void clearPool() {
    pool.clear();
  }

  @Override
  public int degree(int row) {
    return rows.get(row).size;
  }

  @Override
  public @Nullable Object link(int row, int slot) {
    return rows.get(row).items[slot];
  }

  @Override
  public int edge(int row, int slot) {
    return rows.get(row).edges[slot];
  }

  /** Brings the links of all rows up to date. */
  void refresh() {
    if (shape.has(ContainerShape.Trait.IMMUTABLE)) {
      return;
    }
    // Rows added on the way are read when they are adopted.
    for (int row = 0, known = count; row < known; row++) {
      Object container = objects[row];
      Contents contents = rows.get(row);
      if (container != null
          && (!shape.holds(container, contents.items, 0, contents.size, graph.scratch())
              || (measures && shape.buckets(container) != contents.buckets))) {
        readLinks(row);
      }
    }
  }

  @Override
  void readLinks(int row) {
    Items now = graph.scratch();
    Contents contents = rows.get(row);
    Object container = Objects.requireNonNull(objects[row]);
    int buckets = measures ? shape.buckets(container) : 0;
    // A tree stays one while its bin shrinks.
    boolean hadTrees = contents.mayHaveTrees;
    try {
      shape.read(container, now);
      int[] edges = graph.aligner().align(ids[row], contents, now);
      if (now.size() == 0 && buckets == 0) {
        contents = Pooled.exchange(contents, nothing);
      } else {
        contents = pool.writable(contents, now.size());
        contents.set(now.array(), edges, now.size());
      }
      rows.set(row, contents);
    } finally {
      now.clear();
    }
    contents.mutableKeys = shape.isKeyed() && anyMutableKey(contents);
    contents.buckets = buckets;
    contents.mayHaveTrees =
        buckets > 0 && contents.size > 0 && (hadTrees || hasTrees(container, contents));
    touch(row);
  }

  private boolean hasTrees(Object container, Contents contents) {
    return shape.makesTrees(container)
        && HashBins.anyLong(contents.items, contents.size, shape.step(), contents.buckets);
  }

  private boolean anyMutableKey(Contents contents) {
    for (int i = 0; i < contents.size; i += shape.step()) {
      if (contents.edges[i] != 0) {
        Shape key = graph.table(contents.edges[i]).shape();
        boolean byIdentity = key instanceof ClassShape type && !type.has(Catalog.Trait.HASHED);
        if (!byIdentity || shape.has(ContainerShape.Trait.SORTED)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  void release(int row) {
    rows.set(row, Pooled.exchange(rows.get(row), nothing));
  }

  @Override
  void reserve() {
    while (rows.size() < count) {
      rows.add(Pooled.exchange(null, nothing));
    }
  }

  @Override
  void showEdges(int row, EdgeVisitor visitor) {
    Contents contents = rows.get(row);
    visitor.visit(contents.edges, 0, contents.size);
  }
}
