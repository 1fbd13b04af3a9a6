package dev.midtick.internal.track;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Links;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.ClassShape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The table of a class with generated code. Every row has the same number of links. */
public final class ClassTable extends Table {
  private final ClassShape shape;
  private final int linkWidth;
  private final int edgeWidth;
  private final boolean[] followed;

  /** Whether a part may be of a subclass that the processor did not see, and so need a row. */
  private final boolean followsSubclasses;

  private final boolean canChange;
  private final Seen links = new Seen();
  private int[] edges = {};
  private boolean hadNullPart;
  private boolean hadNullFinalPart;

  ClassTable(Graph graph, ClassShape shape) {
    super(graph);
    this.shape = shape;
    linkWidth = shape.keptLinks();
    followed = new boolean[shape.linkCount()];
    followsSubclasses = graph.scope() == Scope.SNAPSHOT && graph.types().opensClasses();
    boolean changes = false;
    int lastFollowed = -1;
    for (int slot = 0; slot < followed.length; slot++) {
      Field field = shape.linkField(slot);
      followed[slot] =
          switch (graph.scope()) {
            case BLEND -> field.leadsToBlend();
            case SNAPSHOT -> field.kind() != Kind.PART;
            case COPY_SOURCE, COPY_TARGET -> true;
          };
      lastFollowed = followed[slot] || followsSubclasses ? slot : lastFollowed;
      changes |= !field.isFinal() && (followed[slot] || graph.scope() == Scope.SNAPSHOT);
    }
    canChange = changes;
    edgeWidth = lastFollowed + 1;
  }

  @Override
  public ClassShape shape() {
    return shape;
  }

  /** Returns the kept links of all rows. Callers must not change the array. */
  public @Nullable Object[] links() {
    return links.array();
  }

  /** Returns the edges of all rows. Callers must not change the array. */
  public int[] edges() {
    return edges;
  }

  /** Returns how many edges a row has. The links after them lead to no tracked object. */
  public int edgeWidth() {
    return edgeWidth;
  }

  /**
   * Returns false if no row has ever had null for a part, whose columns saving then leaves alone.
   */
  public boolean hadNullPart() {
    return hadNullPart;
  }

  /** Returns false if no row has ever had null for a part in a final field. */
  public boolean hadNullFinalPart() {
    return hadNullFinalPart;
  }

  @Override
  public int degree(int row) {
    return followed.length;
  }

  @Override
  public @Nullable Object link(int row, int slot) {
    return slot < linkWidth ? links.array()[row * linkWidth + slot] : liveLink(row, slot);
  }

  private @Nullable Object liveLink(int row, int slot) {
    Object object = objects[row];
    return object == null ? null : shape.link(object, slot);
  }

  @Override
  public int edge(int row, int slot) {
    return slot < edgeWidth ? edges[row * edgeWidth + slot] : 0;
  }

  /** Brings the links of all rows up to date. */
  void refresh() {
    if (canChange) {
      for (ClassAccessor slice : shape.slices()) {
        slice.track(objects, count, links);
      }
    }
  }

  @Override
  void readLinks(int row) {
    int slots = graph.scope() == Scope.BLEND ? edgeWidth : followed.length;
    for (int slot = 0; slot < slots; slot++) {
      // This bypasses Links.see, so that the JIT compiler's profile of that shows links that rarely
      // change.
      Object target = liveLink(row, slot);
      if (slot >= linkWidth || target != link(row, slot)) {
        relink(row, slot, target);
      } else if (target == null && !followed[slot]) {
        hadNullPart = true;
      }
    }
  }

  private void relink(int row, int slot, @Nullable Object target) {
    if (followed[slot]) {
      follow(row, slot, target);
    } else if (graph.scope() == Scope.BLEND) {
      return;
    } else {
      relinkPart(row, slot, target);
    }
    if (slot < linkWidth) {
      links.array()[row * linkWidth + slot] = target;
    }
    touch(row);
  }

  private void follow(int row, int slot, @Nullable Object target) {
    // Resolving may add a row to this table and so replace both arrays.
    int id = graph.resolve(target);
    graph.unreachable().unlink(ids[row], edge(row, slot));
    graph.unreachable().link(ids[row], id);
    edges[row * edgeWidth + slot] = id;
  }

  private void relinkPart(int row, int slot, @Nullable Object part) {
    Object subclassed = null;
    if (part == null) {
      hadNullPart = true;
      hadNullFinalPart |= slot >= linkWidth;
    } else if (part.getClass() != shape.linkField(slot).type()) {
      if (!followsSubclasses || !graph.types().shapeOf(part).isNode()) {
        throw new UnknownObjectException(part);
      }
      subclassed = part;
    }
    if (followsSubclasses) {
      follow(row, slot, subclassed);
    }
  }

  @Override
  void release(int row) {
    Arrays.fill(links.array(), row * linkWidth, (row + 1) * linkWidth, null);
    Arrays.fill(edges, row * edgeWidth, (row + 1) * edgeWidth, 0);
  }

  /** Poses and copies pair rows, so only snapshots can let them move. */
  @Override
  boolean keepsOrder() {
    return graph.scope() == Scope.SNAPSHOT;
  }

  @Override
  void moveRows(int from, int to, int rows) {
    System.arraycopy(
        links.array(), from * linkWidth, links.array(), to * linkWidth, rows * linkWidth);
    System.arraycopy(edges, from * edgeWidth, edges, to * edgeWidth, rows * edgeWidth);
  }

  @Override
  void reserve() {
    links.reserve(Math.multiplyExact(count, linkWidth));
    if (Math.multiplyExact(count, edgeWidth) > edges.length) {
      edges = Refs.reserve(edges, count * edgeWidth);
    }
  }

  @Override
  void showEdges(int row, EdgeVisitor visitor) {
    if (edgeWidth > 0) {
      visitor.visit(edges, row * edgeWidth, edgeWidth);
    }
  }

  private final class Seen extends Links {
    @Nullable Object[] array() {
      return seen;
    }

    void reserve(int length) {
      if (length > seen.length) {
        seen = Refs.reserve(seen, length);
      }
    }

    @Override
    protected void changed(int index, @Nullable Object target) {
      relink(index / linkWidth, index % linkWidth, target);
    }
  }
}
