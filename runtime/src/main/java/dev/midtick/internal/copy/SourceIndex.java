package dev.midtick.internal.copy;

import dev.midtick.internal.Kind;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What copying needs to know about one version of a source graph: how each object is held, by id,
 * and the objects in batches.
 */
final class SourceIndex {
  final Graph graph;

  /** How many links point at each object. */
  final int[] holders;

  /** The objects that a final field or an immutable container holds. */
  final boolean[] pinned;

  /** For each object, a mutable one that has it in a final field, or 0. */
  final int[] finalHolders;

  /** All objects but the owned parts, which are listed only if they have blends of their own. */
  final List<Batch> batches = new ArrayList<>();

  private final long version;
  private @Nullable ArrayViews arrayViews;

  SourceIndex(Graph graph) {
    this.graph = graph;
    version = graph.version();
    holders = new int[graph.idLimit()];
    finalHolders = new int[graph.idLimit()];
    pinned = new boolean[graph.idLimit()];
    for (Table table : graph.tables()) {
      if (table instanceof ClassTable classes) {
        countFields(classes);
      } else if (table instanceof ContainerTable containers) {
        countItems(containers);
      }
    }
    // A part has no links, and its role is known once its holder is in a batch.
    boolean[] owned = new boolean[graph.idLimit()];
    graph.tables().stream().filter(SourceIndex::hasLinkFields).forEach(table -> cut(table, owned));
    graph.tables().stream()
        .filter(table -> !hasLinkFields(table))
        .forEach(table -> cut(table, owned));
  }

  /** Returns whether this describes {@code source} as it was last tracked. */
  boolean describes(Graph source) {
    return graph == source && version == source.version();
  }

  /** Returns which lists show which arrays. Throws if that cannot be told. */
  ArrayViews arrayViews() {
    if (arrayViews == null) {
      ArrayViews found = new ArrayViews(this, graph::object);
      found.requireCertain(this);
      arrayViews = found;
    }
    return arrayViews;
  }

  /** Returns the id of a sorted container's comparator if the graph follows that, else 0. */
  int comparatorOf(int id) {
    return graph.table(id) instanceof ContainerTable table ? table.comparator(graph.row(id)) : 0;
  }

  private static boolean hasLinkFields(Table table) {
    return table.shape() instanceof ClassShape type && type.linkCount() > 0;
  }

  private void countFields(ClassTable table) {
    ClassShape type = table.shape();
    for (int slot = 0; slot < type.linkCount(); slot++) {
      boolean fixed = Shapes.isFixed(type, slot);
      boolean isFinalHolder = fixed && !Shapes.isImmutable(type);
      for (int row = 0, rows = table.count(); row < rows; row++) {
        int id = table.edge(row, slot);
        count(id, fixed);
        if (isFinalHolder) {
          finalHolders[id] = table.id(row);
        }
      }
    }
  }

  private void countItems(ContainerTable table) {
    boolean fixed = Shapes.isImmutable(table.shape());
    for (int row = 0; row < table.count(); row++) {
      int[] edges = table.edges(row);
      for (int slot = 0, degree = table.degree(row); slot < degree; slot++) {
        count(edges[slot], fixed);
      }
    }
  }

  private void count(int id, boolean fixed) {
    holders[id]++;
    if (fixed) {
      pinned[id] = true;
    }
  }

  /** Cuts a table into batches, and marks the parts that they own. */
  private void cut(Table table, boolean[] owned) {
    int[] rows = new int[Math.min(Batch.MAX_SIZE, table.count())];
    for (Batch.Role role : Batch.Role.values()) {
      if (role == Batch.Role.OWNED && !Shapes.hasBlends(table.shape())) {
        continue;
      }
      int count = 0;
      for (int row = 0; row < table.count(); row++) {
        int id = table.id(row);
        if (id != 0 && roleOf(id, owned) == role) {
          rows[count++] = row;
        }
        if (count == rows.length || (count > 0 && row == table.count() - 1)) {
          add(new Batch(table, role, Arrays.copyOf(rows, count)), owned);
          count = 0;
        }
      }
    }
  }

  private Batch.Role roleOf(int id, boolean[] owned) {
    if (owned[id]) {
      return Batch.Role.OWNED;
    }
    return pinned[id] && id != graph.rootId() ? Batch.Role.PINNED : Batch.Role.FREE;
  }

  private void add(Batch batch, boolean[] owned) {
    batches.add(batch);
    if (batch.shape() instanceof ClassShape type && !Shapes.isImmutable(type)) {
      for (int slot = 0; slot < type.linkCount(); slot++) {
        if (type.linkField(slot).kind() == Kind.PART) {
          ownIfUnshared(batch, slot, owned);
        }
      }
    }
  }

  private void ownIfUnshared(Batch batch, int slot, boolean[] owned) {
    Class<?> declared = ((ClassShape) batch.shape()).linkField(slot).type();
    for (int i = 0; i < batch.size(); i++) {
      int id = batch.edge(i, slot);
      if (id != 0 && (holders[id] > 1 || graph.object(id).getClass() != declared)) {
        return;
      }
    }
    @Nullable Object[] parts = new Object[batch.size()];
    for (int i = 0; i < parts.length; i++) {
      int id = batch.edge(i, slot);
      owned[id] = true;
      parts[i] = id == 0 ? null : graph.object(id);
    }
    batch.own(slot, parts);
  }
}
