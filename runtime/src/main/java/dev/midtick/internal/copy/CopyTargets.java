package dev.midtick.internal.copy;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** For each object of a source graph, the object that will be its copy. */
final class CopyTargets {
  /** A final link that the copy must set: by its accessor if it can, else by reflection. */
  record Forced(int holder, int slot) {}

  final Graph graph;
  final SourceIndex source;
  final Creator creator;

  /**
   * By id. Null for an object that {@link LateBuilder} has yet to build, and for an owned part that
   * {@link BulkCreation} made.
   */
  final @Nullable Object[] objects;

  /** One for each of the source's batches. */
  final CopyBatch[] batches;

  final IntStack builtLater = new IntStack();
  final List<Forced> forced = new ArrayList<>();

  /** Whether the root's copy has final fields to overwrite by reflection. */
  boolean rootFinalsDiffer;

  CopyTargets(SourceIndex source, Creator creator) {
    this.source = source;
    this.creator = creator;
    graph = source.graph;
    objects = new Object[graph.idLimit()];
    batches = new CopyBatch[source.batches.size()];
    ArrayFill.setAll(batches, i -> new CopyBatch(source.batches.get(i), this));
  }

  Object copyOf(int id) {
    return Objects.requireNonNull(objects[id]);
  }

  /** Returns what a link of the copy should point at: a copy, or the source's own value. */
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
