package dev.midtick.internal.copy;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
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
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a twin for each object of a source graph: the target's object in the same place if that
 * fits, else a new one. It writes into no existing object, so a failure here loses nothing.
 *
 * <p>A final field dictates the twin of what it holds. So an object that some final field holds
 * waits until nothing else is left to do, in case that field turns up. If it turns up too late
 * after all, a second, careful pairing starts from the holders of final fields and reuses only what
 * it must.
 */
final class Pairing {
  private final Graph graph;
  private final CopyTargets twins;
  private final ReuseCheck fit;
  private final Constants constants;
  private final boolean hasViews;
  private final boolean bypass;
  private final boolean careful;

  /** What the target, or a constructor, has in each object's place. */
  private final @Nullable Object[] hints;

  /** For a hint or twin that a constructor supplied, the id of the object that it constructed. */
  private final int[] makers;

  private final BitSet wanted = new BitSet();
  private final BitSet later = new BitSet();
  private final BitSet hastened = new BitSet();
  private final IntStack free = new IntStack();
  private final IntStack held = new IntStack();
  private final IntStack stuck = new IntStack();
  private final IntStack paired = new IntStack();
  private final Map<Integer, String> differingFinals = new HashMap<>();
  private final Items items = new Items();
  private boolean progress;
  private boolean pinFailed;

  private Pairing(IncomingLinks incoming, Creator creator, Constants constants, boolean careful) {
    graph = incoming.graph;
    this.constants = constants;
    this.careful = careful;
    hasViews = graph.tables().stream().anyMatch(table -> CopyTargets.isView(table.shape()));
    twins = new CopyTargets(incoming, creator);
    fit = new ReuseCheck(graph);
    bypass = graph.types().bypassesConstructors();
    hints = new Object[graph.idLimit()];
    makers = new int[graph.idLimit()];
  }

  /** Pairs a graph with that of a target, or with new objects if that is null. */
  static CopyTargets of(IncomingLinks incoming, @Nullable Graph targetGraph, Creator creator) {
    Object target = targetGraph == null ? null : targetGraph.root();
    Constants constants = new Constants(targetGraph);
    Pairing thrifty = new Pairing(incoming, creator, constants, false);
    try {
      return thrifty.pair(target);
    } catch (IllegalStateException e) {
      if (!thrifty.pinFailed) {
        throw e;
      }
      return new Pairing(incoming, creator, constants, true).pair(target);
    }
  }

  private CopyTargets pair(@Nullable Object target) {
    try {
      if (target == null) {
        want(graph.rootId(), null, 0);
      } else {
        pairRoot(target);
      }
      run();
    } finally {
      twins.creator.restoreStatics();
    }
    IllegalStateException fault = SettingsCheck.fault(twins, fit);
    if (fault != null) {
      throw fault;
    }
    return twins;
  }

  private void pairRoot(Object target) {
    int id = graph.rootId();
    Object source = graph.object(id);
    if (target.getClass() != source.getClass() || graph.idOf(target) != 0) {
      throw new IllegalArgumentException(
          "The target must be a separate "
              + source.getClass().getName()
              + ", but is "
              + (graph.idOf(target) != 0
                  ? "a part of the source."
                  : "a " + target.getClass().getName() + "."));
    }
    ClassShape shape = (ClassShape) graph.table(id).shape();
    String differing = shape.differingFinal(source, target);
    if (differing != null && (!bypass || CopyTargets.isImmutable(shape))) {
      throw finalDiffers(id, differing);
    }
    twins.rootFinalsDiffer = differing != null;
    fit.reserve(target);
    accept(id, target, 0);
  }

  private void run() {
    int nextFree = 0;
    int nextHeld = 0;
    while (true) {
      if (!paired.isEmpty()) {
        int id = paired.pop();
        visitLinks(id, twins.objects[id], true);
      } else if (nextFree < free.size()) {
        settle(free.get(nextFree++));
      } else if (nextHeld < held.size()) {
        settle(held.get(nextHeld++));
      } else if (stuck.isEmpty()) {
        return;
      } else if (progress) {
        progress = false;
        for (int i = 0; i < stuck.size(); i++) {
          held.push(stuck.get(i));
        }
        stuck.clear();
      } else {
        throw cannotCreate(stuck.get(0));
      }
    }
  }

  private void want(int id, @Nullable Object hint, int maker) {
    if (id == 0 || twins.objects[id] != null) {
      return;
    }
    if (hints[id] == null) {
      hints[id] = hint;
      makers[id] = maker;
    }
    if (!wanted.get(id)) {
      wanted.set(id);
      (twins.incoming.pinned[id] ? held : free).push(id);
      progress = true;
    }
  }

  private void accept(int id, Object twin, int maker) {
    twins.objects[id] = twin;
    makers[id] = maker;
    paired.push(id);
    progress = true;
  }

  private void settle(int id) {
    if (twins.objects[id] != null || later.get(id) || (careful && settleHolderFirst(id))) {
      return;
    }
    Shape shape = graph.table(id).shape();
    if (CopyTargets.isImmutable(shape)) {
      if (fit.isFrozen(id)) {
        twins.objects[id] = graph.object(id);
      } else {
        buildLater(id);
      }
    } else if (CopyTargets.isView(shape)) {
      settleView(id);
    } else if (!(prefersHint(id, shape) && claim(id, hints[id], makers[id]))
        && !create(id, shape)
        && !claim(id, hints[id], makers[id])) {
      if (bypass && !isAnonymous(shape)) {
        allocate(id, (ClassShape) shape);
      } else {
        stuck.push(id);
      }
    }
  }

  /** A container from a constructor may be the one that a view from there shows. */
  private boolean prefersHint(int id, Shape shape) {
    return !careful
        && (makers[id] == 0
            ? fit.sortsAlike(id, hints[id])
            : hasViews && shape instanceof ContainerShape);
  }

  /** Returns whether an object must wait for the outermost one that holds it in final fields. */
  private boolean settleHolderFirst(int id) {
    int top = id;
    for (int holder = twins.incoming.finalHolders[id];
        holder != 0 && twins.objects[holder] == null && !hastened.get(holder);
        holder = twins.incoming.finalHolders[holder]) {
      hastened.set(holder);
      top = holder;
    }
    if (top != id) {
      wanted.set(top);
      settle(top);
      held.push(id);
    }
    return top != id;
  }

  private static boolean isAnonymous(Shape shape) {
    return shape instanceof ClassShape type && type.has(Catalog.Trait.FACTORY);
  }

  private void settleView(int id) {
    boolean detached = fit.isDetached(id);
    boolean replaceable =
        detached
            && graph.table(id).shape() instanceof ContainerShape view
            && view.refusesWrites(graph.object(id));
    if (replaceable || !claim(id, hints[id], makers[id])) {
      if (detached) {
        buildLater(id);
      } else {
        stuck.push(id);
      }
    }
  }

  private void buildLater(int id) {
    later.set(id);
    twins.builtLater.push(id);
    Object hint = hints[id];
    boolean alike = hint != null && graph.types().shapeOf(hint) == graph.table(id).shape();
    visitLinks(id, alike ? hint : null, false);
  }

  private boolean claim(int id, @Nullable Object candidate, int maker) {
    if (candidate == null) {
      return false;
    }
    boolean global =
        (maker != 0
                ? twins.creator.isGlobal(candidate, graph, maker)
                : constants.contains(candidate))
            && !fit.isFrozen(id);
    if (global || !fit.claim(id, candidate)) {
      return false;
    }
    accept(id, candidate, maker);
    return true;
  }

  private boolean create(int id, Shape shape) {
    Object source = graph.object(id);
    if (shape instanceof BlobShape blob) {
      twins.objects[id] = blob.create(source);
      return true;
    } else if (shape instanceof ContainerShape container) {
      twins.objects[id] = container.create(source, new Object[0]);
      visitLinks(id, null, false);
      return true;
    }
    ClassShape type = (ClassShape) shape;
    boolean isInner = type.isInner();
    @Nullable Object[] links = isInner ? enclosingInstances(id, type) : null;
    Object made =
        differingFinals.containsKey(id) || (isInner && links == null)
            ? null
            : twins.creator.create(graph, id, links);
    if (made == null) {
      return false;
    }
    String differing = type.differingFinal(source, made);
    if (differing != null && !bypass) {
      differingFinals.put(id, differing);
      return false;
    } else if (differing != null) {
      ConstructorBypass.copyFinals(type, source, made);
    }
    if (id == graph.rootId() || twins.incoming.pinned[id]) {
      fit.reserve(made);
    }
    accept(id, made, id);
    return true;
  }

  /** Returns the links for an inner class's constructor, or null if its outer has no twin yet. */
  private @Nullable Object @Nullable [] enclosingInstances(int id, ClassShape type) {
    @Nullable Object[] links = twins.mappedLinks(id);
    for (int slot = 0; slot < links.length; slot++) {
      Field field = type.linkField(slot);
      int outer = graph.table(id).edge(graph.row(id), slot);
      if (field.isOuter() && links[slot] == null) {
        if (outer != 0) {
          want(outer, null, 0);
          return null;
        }
        // The compiler dropped the link as unused, but the constructor still wants an instance.
        links[slot] =
            Arrays.stream(twins.objects)
                .filter(Objects.requireNonNull(field.type())::isInstance)
                .findFirst()
                .orElse(null);
      }
    }
    return links;
  }

  private void allocate(int id, ClassShape shape) {
    Object blank = ConstructorBypass.allocate(shape.type());
    ConstructorBypass.copyFinals(shape, graph.object(id), blank);
    accept(id, blank, 0);
  }

  /**
   * Wants all that an object links to, with what {@code model} has in the same places as hints. If
   * the model is the twin, what its final links hold is no hint but a must.
   */
  private void visitLinks(int id, @Nullable Object model, boolean isTwin) {
    Table table = graph.table(id);
    int row = graph.row(id);
    Shape shape = table.shape();
    if (model != null && shape instanceof ContainerShape container) {
      container.read(model, items);
    }
    for (int slot = 0; slot < table.degree(row); slot++) {
      Object there = null;
      if (model != null) {
        there =
            shape instanceof ClassShape type
                ? type.link(model, slot)
                : slot < items.size() ? items.array()[slot] : null;
      }
      if (isTwin && CopyTargets.isFixed(shape, slot)) {
        pin(id, slot, there);
      } else {
        want(table.edge(row, slot), there, makers[id]);
      }
    }
    items.clear();
  }

  private void pin(int holder, int slot, @Nullable Object there) {
    Table table = graph.table(holder);
    int id = table.edge(graph.row(holder), slot);
    boolean canForce = bypass && !CopyTargets.isImmutable(table.shape());
    boolean holds;
    if (id == 0) {
      holds = fit.sameLeaf(table.link(graph.row(holder), slot), there) || isSetOfValues(holder);
    } else if (twins.objects[id] != null) {
      holds = twins.objects[id] == there;
    } else {
      boolean betterRebuilt = canForce && CopyTargets.isImmutable(graph.table(id).shape());
      holds = !betterRebuilt && claim(id, there, makers[holder]);
    }
    if (!holds && canForce) {
      twins.forced.add(new CopyTargets.Forced(holder, slot));
      want(id, null, 0);
    } else if (!holds) {
      pinFailed = true;
      String step = table.shape() instanceof ClassShape type ? type.linkField(slot).name() : "";
      String inside =
          id != 0
                  && there != null
                  && graph.table(id).shape() instanceof ClassShape child
                  && child.type() == there.getClass()
              ? child.differingFinal(graph.object(id), there)
              : null;
      throw inside != null ? finalDiffers(id, inside) : finalDiffers(holder, step);
    }
  }

  /** Equal immutable sets and maps of plain values may still list them in different orders. */
  private boolean isSetOfValues(int id) {
    return graph.table(id).shape() instanceof ContainerShape
        && fit.isFrozen(id)
        && graph.object(id).equals(twins.objects[id]);
  }

  private IllegalStateException finalDiffers(int id, String field) {
    return CopyErrors.needsBypass(
        graph,
        id,
        field,
        "it is final, and what the copy has there differs, is shared with other objects or cannot be made equal."
            + " Remove `final`, or add a copy constructor that sets it.");
  }

  private IllegalStateException cannotCreate(int id) {
    String differing = differingFinals.get(id);
    Shape shape = graph.table(id).shape();
    if (differing != null) {
      return finalDiffers(id, differing);
    } else if (isAnonymous(shape)) {
      return CopyErrors.at(
          graph,
          id,
          "",
          "only the code that declares an anonymous class can create one. Create it in its holder's no-arg constructor or field initializer, or give the class a name.",
          null);
    } else if (CopyTargets.isView(shape)) {
      return CopyErrors.at(
          graph,
          id,
          "",
          "it may be a view of another container, and the copy has no such view."
              + " Create the view in a no-arg constructor, or hold only the container behind it.",
          null);
    }
    return CopyErrors.needsBypass(
        graph,
        id,
        "",
        shape.name()
            + " has no no-arg constructor and no copy constructor. Add one, of any visibility.");
  }
}
