package dev.midtick.internal.track;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.Catalog;
import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import dev.midtick.internal.array.Refs;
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
  private static final int LONGEST_BLANK = 64;

  private final ContainerShape shape;
  private final boolean measures;
  private final Pool<Contents> pool = new Pool<>(Integer.MAX_VALUE - 8, Contents::new);

  /** What empty rows share. The table holds it once more than they do, so it is never written. */
  private final Contents nothing = pool.writable(null, 0);

  /** By length, what short arrays of nothing but nulls share, on the same terms. */
  private final @Nullable Contents[] blanks;

  private final List<Contents> rows = new ArrayList<>();

  /** By row, the id of the comparator if that is state. It is null where none is followed. */
  private int @Nullable [] comparators;

  ContainerTable(Graph graph, ContainerShape shape) {
    super(graph);
    this.shape = shape;
    blanks = new Contents[shape.isArray() ? LONGEST_BLANK + 1 : 0];
    measures = shape.hasBuckets() && graph.scope() == Scope.SNAPSHOT;
    boolean followsComparators =
        shape.has(Trait.SORTED)
            && !shape.has(Trait.VIEW)
            && !shape.has(Trait.IMMUTABLE)
            && graph.scope() != Scope.BLEND
            && graph.types().opensClasses();
    comparators = followsComparators ? new int[0] : null;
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

  /** Returns the id of a row's comparator, or 0. It is no link, so checksums do not see it. */
  public int comparator(int row) {
    return comparators == null ? 0 : comparators[row];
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
    if (shape.has(Trait.IMMUTABLE)) {
      return;
    } else if (shape.isArray()) {
      refreshArrays();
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

  private void refreshArrays() {
    for (int row = 0, known = count; row < known; row++) {
      Object[] array = (Object[]) objects[row];
      if (array != null && !rows.get(row).isIn(array)) {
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
      } else if (now.size() < blanks.length && Refs.filled(now.array(), now.size()) == 0) {
        contents = Pooled.exchange(contents, blank(now, edges));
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
    followComparator(row, container);
    touch(row);
  }

  private Contents blank(Items nulls, int[] edges) {
    Contents blank = blanks[nulls.size()];
    if (blank == null) {
      blank = pool.writable(null, nulls.size());
      blank.set(nulls.array(), edges, nulls.size());
      blanks[nulls.size()] = blank;
    }
    return blank;
  }

  private void followComparator(int row, Object container) {
    if (comparators != null && comparators[row] == 0) {
      Object comparator = shape.companion(container);
      if (comparator != null && graph.types().shapeOf(comparator) instanceof ClassShape) {
        int id = graph.resolve(comparator);
        graph.unreachable().link(ids[row], id);
        comparators[row] = id;
      }
    }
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
        if (!byIdentity || shape.has(Trait.SORTED)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  void release(int row) {
    rows.set(row, Pooled.exchange(rows.get(row), nothing));
    if (comparators != null) {
      comparators[row] = 0;
    }
  }

  @Override
  void reserve() {
    while (rows.size() < count) {
      rows.add(Pooled.exchange(null, nothing));
    }
    if (comparators != null) {
      comparators = Refs.reserve(comparators, count);
    }
  }

  @Override
  void showEdges(int row, EdgeVisitor visitor) {
    Contents contents = rows.get(row);
    visitor.visit(contents.edges, 0, contents.size);
    if (comparators != null) {
      visitor.visit(comparators, row, 1);
    }
  }
}
