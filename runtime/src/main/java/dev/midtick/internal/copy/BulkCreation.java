package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Creates the copies of a whole graph a batch at a time, where constructors alone can do that. It
 * gives up on any other graph, and leaves that and its errors to {@link Pairing}.
 *
 * <p>The first identity hash of a new object costs more than all else here. So for each final field
 * only the first object is looked up, to learn that the constructor makes its own; the others are
 * compared with their source and with the one before.
 */
final class BulkCreation {
  private static final Object[] NO_ITEMS = {};

  private final Graph graph;
  private final CopyTargets targets;
  private final ReuseCheck reuse;

  /** For each final field, what the latest copy had in it. */
  private final Map<Field, @Nullable Object> lastHeld = new HashMap<>();

  /** For a pinned object that has links, the id of the object whose constructor made its copy. */
  private int[] makers = {};

  private BulkCreation(SourceIndex source, Creator creator) {
    graph = source.graph;
    targets = new CopyTargets(source, creator);
    reuse = new ReuseCheck(targets, new Constants(null));
  }

  /** Returns new copies, or null if the graph needs {@link Pairing}. */
  static @Nullable CopyTargets of(SourceIndex source, Creator creator) {
    BulkCreation creation = new BulkCreation(source, creator);
    try {
      return creation.run() ? creation.targets : null;
    } finally {
      creator.restoreStatics();
    }
  }

  private boolean run() {
    if (targets.source.arrayViews().exist()
        || !targets.source.batches.stream().allMatch(this::isPlain)) {
      return false;
    }
    List<CopyBatch> pinned = new ArrayList<>();
    for (CopyBatch batch : targets.batches) {
      if (batch.source.role == Batch.Role.PINNED) {
        pinned.add(batch);
      } else if (batch.source.role == Batch.Role.FREE && !(create(batch) && followLinks(batch))) {
        return false;
      }
    }
    return followPinned(pinned) && SettingsCheck.fault(targets, reuse) == null;
  }

  private boolean isPlain(Batch batch) {
    Shape shape = batch.shape();
    if (Shapes.isView(shape) || (shape instanceof ClassShape type && type.isInner())) {
      return false;
    }
    return !Shapes.isImmutable(shape) || Arrays.stream(batch.ids).allMatch(reuse::isFrozen);
  }

  private boolean create(CopyBatch batch) {
    Batch source = batch.source;
    Object[] made = Shapes.isImmutable(source.shape()) ? source.objects : new Object[source.size()];
    if (made != source.objects && !createAll(source, made)) {
      return false;
    }
    batch.setCopies(made);
    return true;
  }

  private boolean createAll(Batch source, Object[] made) {
    if (source.shape() instanceof ClassShape type) {
      boolean equal = targets.creator.createAll(graph, type, source.objects, made);
      for (int i = 0; equal && type.hasFinalValues() && i < made.length; i++) {
        equal = type.differingFinal(source.objects[i], made[i]) == null;
      }
      return equal;
    }
    for (int i = 0; i < made.length; i++) {
      made[i] = createAdapted(source.shape(), source.objects[i]);
    }
    return true;
  }

  private static Object createAdapted(Shape shape, Object source) {
    return shape instanceof BlobShape blob
        ? blob.create(source)
        : ((ContainerShape) shape).create(source, NO_ITEMS);
  }

  /** Sets a final link of a blank copy, in place of its constructor. Returns what it put there. */
  private @Nullable Object supply(CopyBatch batch, ClassShape type, int index, int slot) {
    Batch source = batch.source;
    int id = source.edge(index, slot);
    Object held = targets.mapped(source.table, source.rows[index], slot);
    if (held == null && id != 0 && id != graph.rootId()) {
      Shape shape = graph.table(id).shape();
      if (reuse.isFrozen(id)) {
        held = graph.object(id);
      } else if (shape instanceof ClassShape) {
        held = targets.creator.create(graph, id, null);
      } else {
        held = createAdapted(shape, graph.object(id));
      }
    }
    type.linkOwner(slot).setLink(batch.copies()[index], slot, held);
    return held;
  }

  /** Goes on with each batch once the copies of its final holders have given it all its copies. */
  private boolean followPinned(List<CopyBatch> batches) {
    List<CopyBatch> waiting = batches;
    while (!waiting.isEmpty()) {
      List<CopyBatch> stillWaiting = new ArrayList<>();
      for (CopyBatch batch : waiting) {
        if (!hasAllCopies(batch.source)) {
          stillWaiting.add(batch);
        } else if (!followLinks(batch)) {
          return false;
        }
      }
      if (stillWaiting.size() == waiting.size()) {
        return false;
      }
      waiting = stillWaiting;
    }
    return true;
  }

  private boolean hasAllCopies(Batch batch) {
    for (int id : batch.ids) {
      if (targets.objects[id] == null) {
        return false;
      }
    }
    return true;
  }

  /** Takes what the copies hold in final fields, and creates the parts for their other fields. */
  private boolean followLinks(CopyBatch batch) {
    if (!(batch.source.shape() instanceof ClassShape type)) {
      return true;
    }
    boolean followed = true;
    for (int slot = 0; followed && slot < type.linkCount(); slot++) {
      if (type.linkField(slot).isFinal()) {
        followed =
            batch.source.owns(slot) ? checkParts(batch, type, slot) : takePinned(batch, type, slot);
      } else if (batch.source.owns(slot)) {
        followed = createParts(batch, slot);
      }
    }
    return followed;
  }

  private boolean createParts(CopyBatch batch, int slot) {
    @Nullable Object[] parts = batch.source.parts(slot);
    @Nullable Object[] made = new Object[parts.length];
    batch.setParts(slot, made);
    for (int i = 0; i < parts.length; i++) {
      if (parts[i] != null) {
        ClassShape shape = (ClassShape) graph.table(batch.source.edge(i, slot)).shape();
        return targets.creator.createAll(graph, shape, parts, made);
      }
    }
    return true;
  }

  /** Returns whether each copy has a part of its own in a final field. No link has to find it. */
  private boolean checkParts(CopyBatch batch, ClassShape type, int slot) {
    ClassAccessor accessor = type.linkOwner(slot);
    Class<?> partType = type.linkField(slot).type();
    @Nullable Object[] parts = batch.source.parts(slot);
    Object[] copies = batch.copies();
    Object previous = lastHeld.get(type.linkField(slot));
    for (int i = 0; i < copies.length; i++) {
      Object held = accessor.link(copies[i], slot);
      if (held == null && type.linkField(slot).isSettable()) {
        held = supply(batch, type, i, slot);
      }
      if (held == null || parts[i] == null) {
        if (held != parts[i]) {
          return false;
        }
      } else if (held == parts[i] || held == previous || held.getClass() != partType) {
        return false;
      } else if (previous == null
          && !reuse.claim(batch.source.edge(i, slot), held, makerOf(batch.source, i))) {
        return false;
      } else {
        previous = held;
      }
    }
    lastHeld.put(type.linkField(slot), previous);
    return true;
  }

  private boolean takePinned(CopyBatch batch, ClassShape type, int slot) {
    Batch source = batch.source;
    Object[] copies = batch.copies();
    Object previous = lastHeld.get(type.linkField(slot));
    for (int i = 0; i < copies.length; i++) {
      int id = source.edge(i, slot);
      Object held = type.link(copies[i], slot);
      if (held == null && type.linkField(slot).isSettable()) {
        held = supply(batch, type, i, slot);
      }
      boolean fits;
      if (id == 0) {
        fits = reuse.sameLeaf(source.table.link(source.rows[i], slot), held);
      } else if (targets.objects[id] != null) {
        fits = targets.objects[id] == held;
      } else {
        fits = held != null && take(id, held, makerOf(source, i), previous);
        previous = held;
      }
      if (!fits) {
        return false;
      }
    }
    lastHeld.put(type.linkField(slot), previous);
    return true;
  }

  private boolean take(int id, Object held, int maker, @Nullable Object previous) {
    Shape shape = graph.table(id).shape();
    boolean isSource = held == graph.object(id);
    boolean looksUp = previous == null || held == previous || isSource;
    if (!(looksUp ? reuse.claim(id, held, maker) : reuse.matches(id, held))
        || (!isSource && Shapes.isImmutable(shape))) {
      return false;
    }
    targets.objects[id] = held;
    if (shape instanceof ClassShape type && type.linkCount() > 0) {
      makers = Refs.reserve(makers, graph.idLimit());
      makers[id] = maker;
    }
    return true;
  }

  private int makerOf(Batch batch, int index) {
    return batch.role == Batch.Role.FREE ? batch.ids[index] : makers[batch.ids[index]];
  }
}
