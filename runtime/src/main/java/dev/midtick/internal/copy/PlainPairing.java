package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Shape;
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
  private final CopyTargets twins;
  private final ReuseCheck fit;

  /** For each twin, the id of the object whose constructor made it. */
  private final int[] makers;

  private int paired;

  private PlainPairing(IncomingLinks incoming, Creator creator) {
    graph = incoming.graph;
    twins = new CopyTargets(incoming, creator);
    fit = new ReuseCheck(graph);
    makers = new int[graph.idLimit()];
  }

  /** Returns new twins, or null if the graph needs more care. */
  static @Nullable CopyTargets of(IncomingLinks incoming, Creator creator) {
    PlainPairing pairing = new PlainPairing(incoming, creator);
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
    for (Selection selection : twins.incoming.unpinned()) {
      if (!createAll(selection)) {
        return false;
      }
    }
    return paired == graph.size() && SettingsCheck.fault(twins, fit) == null;
  }

  private boolean isPlain(Table table) {
    Shape shape = table.shape();
    boolean special =
        CopyTargets.isView(shape) || (shape instanceof ClassShape type && type.isInner());
    for (int row = 0; (special || CopyTargets.isImmutable(shape)) && row < table.count(); row++) {
      if (table.id(row) != 0 && (special || !fit.isFrozen(table.id(row)))) {
        return false;
      }
    }
    return true;
  }

  /** Creates the objects that no final field holds, and takes what their final fields hold. */
  private boolean createAll(Selection selection) {
    boolean shared = CopyTargets.isImmutable(selection.shape());
    Object[] made = shared ? selection.objects() : create(selection);
    if (made == null) {
      return false;
    }
    int[] ids = selection.ids();
    for (int i = 0; i < ids.length; i++) {
      twins.objects[ids[i]] = made[i];
      makers[ids[i]] = ids[i];
    }
    paired += ids.length;
    return shared || pinLinks(selection.table(), selection.rows(), made);
  }

  private Object @Nullable [] create(Selection selection) {
    Object[] sources = selection.objects();
    if (selection.shape() instanceof ClassShape type) {
      Object[] made = twins.creator.createAll(graph, selection.ids(), sources, null);
      for (int i = 0; made != null && type.hasFinalValues() && i < made.length; i++) {
        if (type.differingFinal(sources[i], made[i]) != null) {
          return null;
        }
      }
      return made;
    }
    Object[] made = new Object[sources.length];
    for (int i = 0; i < made.length; i++) {
      if (selection.shape() instanceof BlobShape blob) {
        made[i] = blob.create(sources[i]);
        twins.whole.set(selection.ids()[i], blob.createsWhole());
      } else {
        made[i] = ((ContainerShape) selection.shape()).create(sources[i], NO_ITEMS);
      }
    }
    return made;
  }

  /** Follows the final links of objects that have just got their twins, a class at a time. */
  private boolean pinAll(IntStack ids) {
    int end = 0;
    for (int first = 0; first < ids.size(); first = end) {
      Table table = graph.table(ids.get(first));
      while (end < ids.size() && graph.table(ids.get(end)) == table) {
        end++;
      }
      int[] rows = new int[end - first];
      Object[] made = new Object[rows.length];
      for (int i = 0; i < rows.length; i++) {
        rows[i] = graph.row(ids.get(first + i));
        made[i] = twins.twin(ids.get(first + i));
      }
      if (!pinLinks(table, rows, made)) {
        return false;
      }
    }
    return true;
  }

  private boolean pinLinks(Table table, int[] rows, Object[] made) {
    for (int slot = 0; table instanceof ClassTable classes && slot < table.degree(0); slot++) {
      if (classes.shape().linkField(slot).isFinal() && !pin(classes, slot, rows, made)) {
        return false;
      }
    }
    return true;
  }

  private boolean pin(ClassTable table, int slot, int[] rows, Object[] made) {
    Field field = table.shape().linkField(slot);
    ClassAccessor code = table.shape().linkOwner(slot);
    Class<?> partType = field.kind() == Kind.PART ? field.type() : null;
    IntStack taken = new IntStack();
    Object previous = null;
    for (int i = 0; i < rows.length; i++) {
      int id = table.edge(rows[i], slot);
      Object there = code.link(made[i], slot);
      if (id == 0 || twins.objects[id] != null) {
        if (id == 0
            ? !fit.sameLeaf(table.link(rows[i], slot), there)
            : twins.objects[id] != there) {
          return false;
        }
        continue;
      } else if (there == null) {
        return false;
      }
      Object source = graph.object(id);
      boolean lookUp = previous == null || there == previous || there == source;
      previous = there;
      paired++;
      if (!lookUp && there.getClass() == partType && isHeldOnce(id)) {
        // Its holder's code copies it, and no link has to find it.
        continue;
      }
      int maker = makers[table.id(rows[i])];
      if (!(lookUp ? claim(id, there, maker) : fit.matches(id, there))
          || (there != source && CopyTargets.isImmutable(graph.table(id).shape()))) {
        return false;
      }
      twins.objects[id] = there;
      makers[id] = maker;
      taken.push(id);
    }
    return pinAll(taken);
  }

  private boolean isHeldOnce(int id) {
    return twins.incoming.holders[id] == 1 && twins.incoming.parts[id];
  }

  private boolean claim(int id, Object candidate, int maker) {
    return (!twins.creator.isGlobal(candidate, graph, maker) || fit.isFrozen(id))
        && fit.claim(id, candidate);
  }
}
