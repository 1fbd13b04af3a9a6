package dev.midtick.internal.graph;

import dev.midtick.internal.Field;
import dev.midtick.internal.Fields;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Links;
import dev.midtick.internal.Refs;
import dev.midtick.internal.shape.ClassShape;
import org.jspecify.annotations.Nullable;

/** The table of a class with generated code. Every row has the same number of links. */
public final class ClassTable extends Table {
  private final ClassShape shape;
  private final int width;
  private final boolean[] followed;
  private final boolean canChange;
  private final boolean hasEdges;
  private final Seen links = new Seen();
  private int[] edges = {};

  ClassTable(Graph graph, ClassShape shape) {
    super(graph);
    this.shape = shape;
    width = shape.linkCount();
    followed = new boolean[width];
    boolean changes = false;
    boolean follows = false;
    for (int slot = 0; slot < width; slot++) {
      Field field = shape.linkField(slot);
      followed[slot] =
          switch (graph.scope()) {
            case MOTION -> field.leadsToMotion();
            case SNAPSHOT -> field.kind() != Kind.PART;
            case COPY_SOURCE, COPY_TARGET -> true;
          };
      follows |= followed[slot];
      changes |= !field.isFinal() && (followed[slot] || graph.scope() == Scope.SNAPSHOT);
    }
    canChange = changes;
    hasEdges = follows;
  }

  @Override
  public ClassShape shape() {
    return shape;
  }

  /** Returns the links of all rows. Callers must not change the array. */
  public @Nullable Object[] links() {
    return links.array();
  }

  @Override
  public int degree(int row) {
    return width;
  }

  @Override
  public @Nullable Object link(int row, int slot) {
    return links.array()[row * width + slot];
  }

  @Override
  public int edge(int row, int slot) {
    return hasEdges ? edges[row * width + slot] : 0;
  }

  /** Brings the links of all rows up to date. */
  void refresh() {
    if (canChange) {
      for (Fields slice : shape.slices()) {
        slice.track(objects, count, links);
      }
    }
  }

  @Override
  void adopt(int row) {
    if (hasEdges || graph.scope() != Scope.MOTION) {
      for (int slot = 0; slot < width; slot++) {
        // Not through see: the compiler should know how rarely a known link changes.
        Object target = shape.link(objects[row], slot);
        if (target != link(row, slot)) {
          links.changed(row * width + slot, target);
        }
      }
    }
  }

  @Override
  void release(int row) {
    for (int i = row * width; i < (row + 1) * width; i++) {
      links.array()[i] = null;
      if (hasEdges) {
        edges[i] = 0;
      }
    }
  }

  @Override
  void reserve() {
    links.reserve(Math.multiplyExact(count, width));
    if (hasEdges) {
      edges = Refs.reserve(edges, count * width);
    }
  }

  @Override
  void showEdges(int row, EdgeVisitor visitor) {
    if (hasEdges) {
      visitor.visit(edges, row * width, width);
    }
  }

  private final class Seen extends Links {
    @Nullable Object[] array() {
      return seen;
    }

    void reserve(int length) {
      seen = Refs.reserve(seen, length);
    }

    @Override
    protected void changed(int index, @Nullable Object target) {
      int slot = index % width;
      if (followed[slot]) {
        // Resolving may add a row to this table and so replace both arrays.
        int id = graph.resolve(target);
        int holder = ids[index / width];
        graph.owners().unlink(holder, edges[index]);
        graph.owners().link(holder, id);
        edges[index] = id;
      } else if (graph.scope() == Scope.MOTION) {
        return;
      } else if (target != null && target.getClass() != shape.linkField(slot).type()) {
        throw new UnknownObjectException(target);
      }
      seen[index] = target;
      touch();
    }
  }
}
