package dev.midtick.internal.copy;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** For each object of a source graph, the object that will be its copy. */
final class CopyTargets {
  /** A final link that must be set by reflection. */
  record Forced(int holder, int slot) {}

  final Graph graph;
  final IncomingLinks incoming;
  final Creator creator;

  /** By id. Null for an object that is built later, from the twins of its contents. */
  final @Nullable Object[] objects;

  /** The new objects that were made with their contents. */
  final BitSet whole = new BitSet(0);

  final IntStack builtLater = new IntStack();
  final List<Forced> forced = new ArrayList<>();

  /** Whether the root's twin has final fields to overwrite by reflection. */
  boolean rootFinalsDiffer;

  CopyTargets(IncomingLinks incoming, Creator creator) {
    this.incoming = incoming;
    this.creator = creator;
    graph = incoming.graph;
    objects = new Object[graph.idLimit()];
  }

  Object twin(int id) {
    return Objects.requireNonNull(objects[id]);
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
