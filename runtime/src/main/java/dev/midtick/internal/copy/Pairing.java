package dev.midtick.internal.copy;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a copy for each object of a source graph: the target's object in the same place if that
 * fits, else a new one. It writes into no existing object, so a failure here loses nothing.
 *
 * <p>A final field decides the copy of what it holds. If such a field turns up after that object
 * got another copy, a second pairing starts from the holders of final fields, and reuses only what
 * it must.
 */
final class Pairing {
  private final Graph graph;
  private final CopyTargets targets;
  private final ReuseCheck reuse;
  private final ViewCheck views;
  private final InstanceFactory factory;
  private final PairingQueue queue;
  private final boolean holdersFirst;

  /** What the target, or a constructor, has in each object's place. */
  private final @Nullable Object[] candidates;

  /** For a candidate or copy that a constructor supplied, the id of what it constructed; else 0. */
  private final int[] makers;

  private final BitSet builtLater = new BitSet();
  private final BitSet movedAhead = new BitSet();

  /** Objects that have their copies, and whose links are yet to be followed. */
  private final IntStack paired = new IntStack();

  /** The lists that show an array, and wait for its copy. */
  private final IntStack arrayViews = new IntStack();

  private final Items items = new Items();
  private boolean finalLinkFailed;

  private Pairing(SourceIndex source, Creator creator, Constants constants, boolean holdersFirst) {
    this.holdersFirst = holdersFirst;
    graph = source.graph;
    targets = new CopyTargets(source, creator);
    reuse = new ReuseCheck(targets, constants);
    views = new ViewCheck(source);
    factory = new InstanceFactory(targets);
    queue = new PairingQueue(source.pinned);
    candidates = new Object[graph.idLimit()];
    makers = new int[graph.idLimit()];
  }

  /** Pairs a graph with that of a target, or with new objects if that is null. */
  static CopyTargets of(SourceIndex source, @Nullable Graph targetGraph, Creator creator) {
    int blanksBefore = creator.blanksMade();
    try {
      return attempt(source, targetGraph, creator);
    } catch (IllegalStateException e) {
      if (creator.blanksMade() == blanksBefore) {
        throw e;
      }
      // Some objects, such as a view of a container, can only come from their holder's constructor.
      try {
        return creator.withConstructors(() -> attempt(source, targetGraph, creator));
      } catch (IllegalStateException second) {
        e.addSuppressed(second);
        throw e;
      }
    }
  }

  private static CopyTargets attempt(
      SourceIndex source, @Nullable Graph targetGraph, Creator creator) {
    Object target = targetGraph == null ? null : targetGraph.root();
    Constants constants = new Constants(targetGraph);
    Pairing first = new Pairing(source, creator, constants, false);
    try {
      return first.pair(target);
    } catch (IllegalStateException e) {
      if (!first.finalLinkFailed) {
        throw e;
      }
      return new Pairing(source, creator, constants, true).pair(target);
    }
  }

  private CopyTargets pair(@Nullable Object target) {
    try {
      if (target == null) {
        request(graph.rootId(), null, 0);
      } else {
        targets.rootFinalsDiffer = reuse.claimRoot(target);
        accept(graph.rootId(), target, 0);
      }
      for (int id = next(); id != 0; id = next()) {
        choose(id);
      }
      if (queue.firstFailed() != 0) {
        throw factory.failure(queue.firstFailed());
      }
      showArrays();
    } finally {
      targets.creator.restoreStatics();
    }
    IllegalStateException fault = SettingsCheck.fault(targets, reuse);
    if (fault != null) {
      throw fault;
    }
    return targets;
  }

  private void showArrays() {
    while (!arrayViews.isEmpty()) {
      int id = arrayViews.pop();
      if (targets.objects[id] == null) {
        targets.objects[id] =
            Arrays.asList((Object[]) targets.copyOf(targets.source.arrayViews().arrayOf(id)));
      }
    }
  }

  private int next() {
    while (!paired.isEmpty()) {
      int id = paired.pop();
      followLinks(id, targets.objects[id], true);
    }
    return queue.next();
  }

  private void request(int id, @Nullable Object candidate, int maker) {
    if (id == 0 || targets.objects[id] != null) {
      return;
    }
    if (candidates[id] == null) {
      candidates[id] = candidate;
      makers[id] = maker;
    }
    queue.add(id);
  }

  private void accept(int id, Object copy, int maker) {
    targets.objects[id] = copy;
    makers[id] = maker;
    paired.push(id);
    queue.progress();
  }

  private boolean claim(int id, @Nullable Object candidate, int maker) {
    if (candidate == null || !reuse.claim(id, candidate, maker)) {
      return false;
    }
    accept(id, candidate, maker);
    return true;
  }

  private boolean claimCandidate(int id) {
    return claim(id, candidates[id], makers[id]);
  }

  private void choose(int id) {
    if (targets.objects[id] != null || builtLater.get(id) || (holdersFirst && chooseHolder(id))) {
      return;
    }
    Shape shape = graph.table(id).shape();
    if (Shapes.isImmutable(shape) && reuse.isFrozen(id)) {
      targets.objects[id] = graph.object(id);
    } else if (Shapes.isImmutable(shape)) {
      buildLater(id);
    } else if (targets.source.arrayViews().arrayOf(id) != 0) {
      builtLater.set(id);
      arrayViews.push(id);
      request(targets.source.arrayViews().arrayOf(id), null, 0);
    } else if (Shapes.isView(shape)) {
      chooseView(id, (ContainerShape) shape);
    } else if (!(prefersCandidate(id, shape) && claimCandidate(id))) {
      create(id, shape);
    }
  }

  /** A container from a constructor may be the one that a view from there shows. */
  private boolean prefersCandidate(int id, Shape shape) {
    return !holdersFirst
        && (makers[id] == 0
            ? reuse.sortsAlike(id, candidates[id])
            : views.exist() && shape instanceof ContainerShape);
  }

  /** Pairs the outermost holder of an object in final fields. Returns whether there was one. */
  private boolean chooseHolder(int id) {
    int[] finalHolders = targets.source.finalHolders;
    int outermost = id;
    for (int holder = finalHolders[id];
        holder != 0 && targets.objects[holder] == null && !movedAhead.get(holder);
        holder = finalHolders[holder]) {
      movedAhead.set(holder);
      outermost = holder;
    }
    if (outermost != id) {
      queue.skip(outermost);
      choose(outermost);
      queue.postpone(id);
    }
    return outermost != id;
  }

  private void chooseView(int id, ContainerShape shape) {
    boolean detached = views.isDetached(id);
    if ((detached && shape.refusesWrites(graph.object(id))) || !claimCandidate(id)) {
      if (detached) {
        buildLater(id);
      } else {
        queue.fail(id);
      }
    }
  }

  private void buildLater(int id) {
    builtLater.set(id);
    targets.builtLater.push(id);
    Object candidate = candidates[id];
    boolean alike =
        candidate != null && graph.types().shapeOf(candidate) == graph.table(id).shape();
    followLinks(id, alike ? candidate : null, false);
  }

  private void create(int id, Shape shape) {
    if (shape instanceof BlobShape blob) {
      targets.objects[id] = blob.create(graph.object(id));
    } else if (shape instanceof ContainerShape container) {
      createContainer(id, container);
    } else if (!construct(id, (ClassShape) shape) && !claimCandidate(id)) {
      Object blank = factory.allocate(id, (ClassShape) shape);
      if (blank != null) {
        accept(id, blank, 0);
      } else {
        queue.fail(id);
      }
    }
  }

  /** A sorted container takes the copy of its comparator as it is created, and so may wait. */
  private void createContainer(int id, ContainerShape shape) {
    int comparator = targets.source.comparatorOf(id);
    request(comparator, null, 0);
    if (comparator == 0) {
      targets.objects[id] = shape.create(graph.object(id), new Object[0]);
    } else if (canBeBuilt(comparator)) {
      Object copy = LateBuilder.buildNow(targets, comparator);
      targets.objects[id] = shape.createWith(graph.object(id), copy);
    } else {
      queue.fail(id);
      return;
    }
    queue.progress();
    // What a constructor put in its own container stands in for items that have no constructor.
    boolean usable = makers[id] != 0 && reuse.isFilledAlike(id, candidates[id]);
    followLinks(id, usable ? candidates[id] : null, false);
  }

  /** Returns whether an object has its copy, or is immutable and all that it holds can be built. */
  private boolean canBeBuilt(int id) {
    if (id == 0 || targets.objects[id] != null) {
      return true;
    }
    Table table = graph.table(id);
    boolean isReady = builtLater.get(id) && Shapes.isImmutable(table.shape());
    for (int slot = 0; isReady && slot < table.degree(graph.row(id)); slot++) {
      isReady = canBeBuilt(table.edge(graph.row(id), slot));
    }
    return isReady;
  }

  private boolean construct(int id, ClassShape type) {
    int outer = factory.missingOuter(id, type);
    request(outer, null, 0);
    Object made = outer == 0 ? factory.construct(id, type) : null;
    if (made == null) {
      return false;
    }
    if (id == graph.rootId() || targets.source.pinned[id]) {
      reuse.reserve(made);
    }
    accept(id, made, id);
    return true;
  }

  /**
   * Requests all that an object links to, with what {@code model} has in the same places as
   * candidates. If the model is the copy, what its final links hold must be taken.
   */
  private void followLinks(int id, @Nullable Object model, boolean isCopy) {
    Table table = graph.table(id);
    int row = graph.row(id);
    Shape shape = table.shape();
    if (model != null && shape instanceof ContainerShape container) {
      container.read(model, items);
    }
    for (int slot = 0; slot < table.degree(row); slot++) {
      Object held = null;
      if (model != null) {
        held =
            shape instanceof ClassShape type
                ? type.link(model, slot)
                : slot < items.size() ? items.array()[slot] : null;
      }
      if (isCopy && Shapes.isFixed(shape, slot)) {
        followFinalLink(id, slot, held);
      } else {
        request(table.edge(row, slot), held, makers[id]);
      }
    }
    items.clear();
    int comparator = targets.source.comparatorOf(id);
    if (comparator != 0 && model != null && isCopy && targets.objects[comparator] == null) {
      claim(comparator, ((ContainerShape) shape).companion(model), makers[id]);
    }
    request(comparator, null, 0);
  }

  private void followFinalLink(int holder, int slot, @Nullable Object held) {
    Table table = graph.table(holder);
    int id = table.edge(graph.row(holder), slot);
    // A snapshot may rely on the final fields of any object but one that was just created.
    boolean isSettable =
        makers[holder] == holder
            && table.shape() instanceof ClassShape type
            && type.linkField(slot).isSettable();
    boolean canForce =
        isSettable || (graph.types().bypassesConstructors() && !Shapes.isImmutable(table.shape()));
    boolean fits;
    if (id == 0) {
      fits =
          reuse.sameLeaf(table.link(graph.row(holder), slot), held)
              || reuse.holdsEqualValues(holder);
    } else if (targets.objects[id] != null) {
      fits = targets.objects[id] == held;
    } else {
      boolean betterRebuilt = canForce && Shapes.isImmutable(graph.table(id).shape());
      fits = !betterRebuilt && claim(id, held, makers[holder]);
    }
    if (!fits && canForce) {
      targets.forced.add(new CopyTargets.Forced(holder, slot));
      // An object that cannot change is shared, as a constructor would share a constant.
      if (isSettable && id != 0 && targets.objects[id] == null) {
        claim(id, graph.object(id), 0);
      }
      request(id, null, 0);
    } else if (!fits) {
      finalLinkFailed = true;
      throw CopyErrors.finalLinkDiffers(graph, holder, slot, held);
    }
  }
}
