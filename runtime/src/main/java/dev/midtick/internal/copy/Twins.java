package dev.midtick.internal.copy;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Kind;
import dev.midtick.internal.graph.Graph;
import dev.midtick.internal.graph.IntStack;
import dev.midtick.internal.graph.Table;
import dev.midtick.internal.shape.ClassShape;
import dev.midtick.internal.shape.ContainerShape;
import dev.midtick.internal.shape.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For each object of a source graph, the object that will be its copy. */
final class Twins {
  /** A final link that must be set by reflection. */
  record Forced(int holder, int slot) {}

  final Graph graph;
  final Creator creator;

  /** By id. Null for an object that is built later, from the twins of its contents. */
  final @Nullable Object[] objects;

  /** How many links point at each object. */
  final int[] holders;

  /** The objects that some final field holds, and whose twin that field may therefore dictate. */
  final BitSet pinned = new BitSet();

  /** The objects whose fields their holder's generated code copies. */
  final BitSet parts = new BitSet();

  final IntStack builtLater = new IntStack();
  final List<Forced> forced = new ArrayList<>();

  /** Whether the root's twin has final fields to overwrite by reflection. */
  boolean rootFinalsDiffer;

  Twins(Graph graph, Creator creator) {
    this.graph = graph;
    this.creator = creator;
    objects = new Object[graph.idLimit()];
    holders = new int[graph.idLimit()];
    for (Table table : graph.tables()) {
      for (int row = 0; row < table.count(); row++) {
        for (int slot = 0; table.id(row) != 0 && slot < table.degree(row); slot++) {
          count(table.shape(), slot, table.edge(row, slot));
        }
      }
    }
  }

  private void count(Shape holder, int slot, int id) {
    holders[id]++;
    if (isFixed(holder, slot)) {
      pinned.set(id);
    }
    if (holder instanceof ClassShape type
        && type.linkField(slot).kind() == Kind.PART
        && !isImmutable(holder)) {
      parts.set(id);
    }
  }

  /** Returns whether only a constructor can set an object's links. */
  static boolean isImmutable(Shape shape) {
    return shape instanceof ClassShape type
        ? type.has(Catalog.Trait.RECORD)
        : shape instanceof ContainerShape container
            && container.has(ContainerShape.Trait.IMMUTABLE);
  }

  static boolean isView(Shape shape) {
    return shape instanceof ContainerShape container && container.has(ContainerShape.Trait.VIEW);
  }

  /** Returns whether a link of an existing object cannot be changed. */
  static boolean isFixed(Shape holder, int slot) {
    return holder instanceof ClassShape type ? type.linkField(slot).isFinal() : isImmutable(holder);
  }

  /** Returns what a link of the copy should point at: a twin, or the source's own value. */
  @Nullable Object mapped(Table table, int row, int slot) {
    int id = table.edge(row, slot);
    return id == 0 ? table.link(row, slot) : objects[id];
  }

  /** Returns all that the links of an object's copy should point at. */
  @Nullable Object[] mappedLinks(int id) {
    Table table = graph.table(id);
    int row = graph.row(id);
    @Nullable Object[] links = new Object[table.degree(row)];
    for (int slot = 0; slot < links.length; slot++) {
      links[slot] = mapped(table, row, slot);
    }
    return links;
  }
}
