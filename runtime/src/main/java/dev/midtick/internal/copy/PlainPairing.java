package dev.midtick.internal.copy;

import dev.midtick.internal.Kind;
import dev.midtick.internal.graph.Graph;
import dev.midtick.internal.graph.IntStack;
import dev.midtick.internal.graph.Table;
import dev.midtick.internal.shape.BlobShape;
import dev.midtick.internal.shape.ClassShape;
import dev.midtick.internal.shape.ContainerShape;
import dev.midtick.internal.shape.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Creates the twins of a whole graph a table at a time, where constructors alone do the job. It
 * gives up at the first surprise, and leaves that graph and all errors to {@link Pairing}.
 *
 * <p>The first identity hash of a new object costs more than all else here. So only the first
 * object in each final field is looked up, to learn that the constructor makes its own; the others
 * are checked against their source.
 */
final class PlainPairing {
  private static final Object[] NO_ITEMS = {};

  private final Graph graph;
  private final Twins twins;
  private final Fit fit;

  /** For each twin, the id of the object whose constructor made it. */
  private final int[] makers;

  private int paired;

  private PlainPairing(Holdings holdings, Creator creator) {
    graph = holdings.graph;
    twins = new Twins(holdings, creator);
    fit = new Fit(graph);
    makers = new int[graph.idLimit()];
  }

  /** Returns new twins, or null if the graph needs more care. */
  static @Nullable Twins of(Holdings holdings, Creator creator) {
    PlainPairing pairing = new PlainPairing(holdings, creator);
    try {
      return pairing.run() ? pairing.twins : null;
    } finally {
      creator.restoreStatics();
    }
  }

  private boolean run() {
    for (Table table : graph.tables()) {
      if (!isPlain(table)) {
        return false;
      }
    }
    for (Selection selection : twins.holdings.unpinned()) {
      if (!createAll(selection)) {
        return false;
      }
    }
    return paired == graph.size();
  }

  private boolean isPlain(Table table) {
    Shape shape = table.shape();
    boolean special = Twins.isView(shape) || (shape instanceof ClassShape type && type.isInner());
    for (int row = 0; (special || Twins.isImmutable(shape)) && row < table.count(); row++) {
      if (table.id(row) != 0 && (special || !fit.isFrozen(table.id(row)))) {
        return false;
      }
    }
    return true;
  }

  /** Creates the objects that no final field holds, and takes what their final fields hold. */
  private boolean createAll(Selection selection) {
    boolean shared = Twins.isImmutable(selection.shape());
    IntStack made = new IntStack();
    for (int i = 0; i < selection.ids().length; i++) {
      int id = selection.ids()[i];
      Object source = selection.objects()[i];
      Object twin = shared ? source : create(selection.shape(), id, source);
      if (twin == null) {
        return false;
      }
      accept(id, twin, id, made);
    }
    return shared || pinAll(made);
  }

  private @Nullable Object create(Shape shape, int id, Object source) {
    if (shape instanceof ClassShape type) {
      Object made = twins.creator.create(graph, id, null);
      return made != null && type.differingFinal(source, made) == null ? made : null;
    }
    return shape instanceof ContainerShape container
        ? container.create(source, NO_ITEMS)
        : ((BlobShape) shape).create(source);
  }

  private void accept(int id, Object twin, int maker, IntStack accepted) {
    twins.objects[id] = twin;
    makers[id] = maker;
    accepted.push(id);
    paired++;
  }

  /**
   * Follows the final links of objects that have just got their twins, a run of one class a time.
   */
  private boolean pinAll(IntStack ids) {
    int end = 0;
    for (int first = 0; first < ids.size(); first = end) {
      Table table = graph.table(ids.get(first));
      while (end < ids.size() && graph.table(ids.get(end)) == table) {
        end++;
      }
      for (int slot = 0;
          table.shape() instanceof ClassShape type && slot < type.linkCount();
          slot++) {
        if (type.linkField(slot).isFinal() && !pin(table, slot, ids, first, end)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean pin(Table table, int slot, IntStack ids, int first, int end) {
    ClassShape type = (ClassShape) table.shape();
    IntStack taken = new IntStack();
    Class<?> partType =
        type.linkField(slot).kind() == Kind.PART ? type.linkField(slot).type() : null;
    Object previous = null;
    for (int i = first; i < end; i++) {
      int holder = ids.get(i);
      int row = graph.row(holder);
      int id = table.edge(row, slot);
      Object source = table.link(row, slot);
      Object there = type.link(twins.twin(holder), slot);
      if (id == 0 || twins.objects[id] != null) {
        if (id == 0 ? !fit.sameLeaf(source, there) : twins.objects[id] != there) {
          return false;
        }
        continue;
      }
      boolean lookUp = previous == null || there == previous || there == source;
      if (!lookUp && there != null && there.getClass() == partType && isHeldOnce(id)) {
        // Its holder's code copies it, and no link has to find it.
        paired++;
        previous = there;
        continue;
      } else if (there == null
          || !(lookUp ? claim(id, there, makers[holder]) : fit.matches(id, there))) {
        return false;
      } else if (there != source && Twins.isImmutable(graph.table(id).shape())) {
        return false;
      }
      accept(id, there, makers[holder], taken);
      previous = there;
    }
    return pinAll(taken);
  }

  private boolean isHeldOnce(int id) {
    return twins.holdings.holders[id] == 1 && twins.holdings.parts[id];
  }

  private boolean claim(int id, Object candidate, int maker) {
    return (!twins.creator.isGlobal(candidate, graph, maker) || fit.isFrozen(id))
        && fit.claim(id, candidate);
  }
}
