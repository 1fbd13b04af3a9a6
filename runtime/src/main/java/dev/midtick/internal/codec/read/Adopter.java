package dev.midtick.internal.codec.read;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.SharedClosure;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.track.IdentityIndex;
import dev.midtick.internal.type.AdaptedContainer;
import dev.midtick.internal.type.AdaptedValue;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives nodes the objects that are in their places already: in the final fields of a constant, or
 * of what a constructor has just made.
 */
final class Adopter {
  private final Load load;
  private final StoredState state;
  private final IntStack pending = new IntStack();
  private final Items items = new Items();

  /** The objects that must not be adopted: those of the whole program, and some that are taken. */
  private final IdentityIndex taken = new IdentityIndex();

  Adopter(Load load) {
    this.load = load;
    state = load.state;
  }

  void addStatics(int node, Object holder) throws IOException {
    load.set(node, holder);
    load.lasting.set(node);
    adoptAll(node, true);
  }

  void addConstant(int node, String name) throws IOException {
    Object constant = load.constantNamed(name);
    if (constant == null || taken.idOf(constant) != 0 || !fits(node, constant, true)) {
      load.changes.add(
          "The constant "
              + name
              + " is gone or has changed, so the state has a copy of the old one.");
      return;
    }
    load.set(node, constant);
    load.lasting.set(node);
    load.constant.set(node);
    taken.add(constant);
    adoptAll(node, true);
  }

  /** Returns whether {@link #adoptFrom} needs a second object from the same constructor. */
  boolean wantsSample(ClassBinding binding) {
    // An inner class's constructor would change the enclosing object a second time.
    return binding.makesAliases == null && !binding.owner.isInner() && mayAdopt(binding);
  }

  private static boolean mayAdopt(ClassBinding binding) {
    return binding.wantsConstructor || binding.finalLinks.length > 0;
  }

  /** Adopts from an object that a constructor has made. What it shares with a sample is global. */
  void adoptFrom(int node, ClassBinding binding, @Nullable Object sample) throws IOException {
    if (!mayAdopt(binding)) {
      return;
    } else if (sample != null) {
      IdentityIndex ofSample = new IdentityIndex();
      IdentityIndex own = new IdentityIndex();
      collect(sample, ofSample);
      binding.makesAliases = collect(load.object(node), own);
      for (int id = 1; id <= own.size(); id++) {
        Object object = Objects.requireNonNull(own.get(id));
        if (ofSample.idOf(object) != 0 && !isImmutable(load.types.shapeOf(object))) {
          taken.add(object);
          binding.makesAliases = true;
        }
      }
    }
    boolean notes = !Boolean.FALSE.equals(binding.makesAliases);
    if (notes) {
      taken.add(load.object(node));
    }
    adoptAll(node, notes);
  }

  /** Returns whether {@link #adoptFromAll} can stand in for {@link #adoptFrom}. */
  boolean canAdoptTogether(ClassBinding binding) {
    return !mayAdopt(binding)
        || (Boolean.FALSE.equals(binding.makesAliases) && !binding.wantsConstructor);
  }

  /**
   * Adopts from the new objects of one class, from node {@code first} up to {@code end}. Parts,
   * which lead no further, go column by column.
   */
  void adoptFromAll(ClassBinding binding, int first, int end) throws IOException {
    boolean hasMore = false;
    for (Slot slot : binding.finalLinks) {
      hasMore |= slot.field.kind() != Kind.PART || !adoptParts(binding, slot, first, end);
    }
    for (int node = first; hasMore && node < end; node++) {
      adoptAll(node, false);
    }
  }

  /** Adopts the parts that are of the first one's table, and returns whether that was all. */
  private boolean adoptParts(ClassBinding binding, Slot slot, int first, int end) {
    int[] children = slot.values.ints();
    int firstRow = state.row(first);
    if (slot.skipsRows() || children[firstRow] == 0) {
      return false;
    }
    int column = slot.field.column();
    ClassAccessor owner = binding.owner.linkOwner(column);
    @Nullable Object[] objects = load.objects();
    Binding parts = load.bindings.of(children[firstRow]);
    Class<?> type = parts.type;
    int table = parts.table.index();
    int adopted = 0;
    for (int i = 0; i < end - first; i++) {
      int child = children[firstRow + i];
      Object part = owner.link(Objects.requireNonNull(objects[first + i]), column);
      if (part != null
          && part.getClass() == type
          && child != 0
          && state.tableIndex(child) == table
          && objects[child] == null) {
        objects[child] = part;
        adopted++;
      }
    }
    slot.adopted += adopted;
    return adopted == end - first;
  }

  /** Adds what an object leads to through fields, and returns whether it met anything twice. */
  private boolean collect(Object first, IdentityIndex found) {
    int links = 0;
    found.add(first);
    for (int id = 1; id <= found.size(); id++) {
      for (Object child : childrenOf(Objects.requireNonNull(found.get(id)))) {
        if (child != null && load.types.shapeOf(child).isNode()) {
          links++;
          found.add(child);
        }
      }
    }
    return links >= found.size();
  }

  private @Nullable Object[] childrenOf(Object object) {
    Shape shape = load.types.shapeOf(object);
    if (shape instanceof ClassShape type) {
      return IntStream.range(0, type.linkCount()).mapToObj(i -> type.link(object, i)).toArray();
    } else if (!isImmutable(shape)) {
      return new Object[0];
    }
    items.clear();
    ((ContainerShape) shape).read(object, items);
    return Arrays.copyOf(items.array(), items.size());
  }

  private static boolean isImmutable(Shape shape) {
    return shape instanceof ContainerShape container && container.has(Trait.IMMUTABLE);
  }

  private void adoptAll(int first, boolean notes) throws IOException {
    for (pending.push(first); !pending.isEmpty(); ) {
      int holder = pending.pop();
      Binding binding = load.bindings.of(holder);
      if (binding instanceof ClassBinding fields) {
        adoptFields(holder, fields, notes);
      } else if (binding.isImmutable() && !((ContainerShape) binding.shape).has(Trait.UNORDERED)) {
        int[] children = state.items(holder);
        @Nullable Object[] candidates = childrenOf(load.object(holder));
        for (int slot = 0; slot < Math.min(children.length, candidates.length); slot++) {
          offer(holder, children[slot], candidates[slot], true, notes);
        }
      }
    }
  }

  private void adoptFields(int holder, ClassBinding binding, boolean notes) throws IOException {
    boolean isLasting = load.lasting.get(holder);
    for (Slot slot : binding.references) {
      Field field = slot.field;
      int child = slot.node(state.row(holder));
      if (load.isReady(child)
          || !field.kind().isLink()
          || field.isOuter()
          || state.is(child, Form.SUPPLIED)) {
        continue;
      }
      boolean isFixed = field.isFinal() && (isLasting || !binding.canForce(field));
      // A transient field of the holder may share what its constructor put in a final one.
      if (isFixed
          || (!isLasting
              && (load.needsHolder(child)
                  || load.converted.get(child)
                  || (field.isFinal() && !load.bindings.of(child).isImmutable())))) {
        offer(
            holder, child, binding.owner.link(load.object(holder), field.column()), isFixed, notes);
        slot.adopted += field.isFinal() && !isLasting && load.isReady(child) ? 1 : 0;
      }
    }
  }

  private void offer(
      int holder, int node, @Nullable Object candidate, boolean isFixed, boolean notes)
      throws IOException {
    if (load.isReady(node)
        || candidate == null
        || (notes && taken.idOf(candidate) != 0)
        || !fits(node, candidate, isFixed)) {
      return;
    }
    load.set(node, candidate);
    if (load.lasting.get(holder)) {
      load.lasting.set(node);
      load.constant.set(node, load.constant.get(holder));
    }
    if (notes && !isImmutable(load.bindings.of(node).shape)) {
      taken.add(candidate);
    }
    pending.push(node);
  }

  private boolean fits(int node, Object candidate, boolean isFixed) throws IOException {
    Binding binding = load.bindings.of(node);
    if (binding instanceof ClassBinding) {
      return candidate.getClass() == binding.type
          || (candidate instanceof SharedClosure && binding.type.isInstance(candidate))
          || load.types.shapeOf(candidate) == binding.shape;
    } else if (binding.type.isArray()) {
      return candidate.getClass() == binding.type
          && PrimitiveArrays.length(candidate) == PrimitiveArrays.length(state.list(node));
    }
    Shape shape = load.types.shapeOf(candidate);
    try {
      if (shape == binding.shape) {
        return shape instanceof AdaptedValue adapter
            ? adapter.canTake(load.blobOf(node, adapter), candidate)
            : settingsFit(node, (AdaptedContainer) shape, candidate);
      }
    } catch (RuntimeException e) {
      throw load.failure(node, "comparing it with what its holder has", e);
    }
    return (isFixed || load.converted.get(node)) && canStandIn(node, binding, shape, candidate);
  }

  private boolean settingsFit(int node, AdaptedContainer shape, Object candidate)
      throws IOException {
    int settings = state.settings(node);
    Object own = shape.companion(candidate);
    if (state.is(settings, Form.SUPPLIED)
        || load.converted.get(node)
        || shape.has(Trait.VIEW)
        || isImmutable(shape)) {
      return true;
    } else if (state.is(settings, Form.ARRAY)) {
      return load.isReady(settings) || load.bindings.of(settings).type.isArray();
    }
    offer(node, settings, own, true, false);
    return load.isReady(settings)
        && (load.isSame(own, load.find(settings))
            || shape.fits(shape.createFrom(load.find(settings), new Object[0]), candidate));
  }

  /** A field whose collection is now of another class keeps that class, and gets the items. */
  private boolean canStandIn(int node, Binding binding, Shape shape, Object candidate) {
    boolean can =
        binding.shape instanceof ContainerShape stored
            && shape instanceof AdaptedContainer live
            && live.step() == stored.step()
            && (candidate instanceof Collection || candidate instanceof Map)
            && Stream.of(stored, live).noneMatch(each -> isImmutable(each) || each.has(Trait.VIEW))
            && !load.needsHolder(node);
    if (can && !load.converted.get(node)) {
      load.changes.add(
          "A "
              + binding.shape.name()
              + " in a final field was converted to the "
              + shape.name()
              + " that the field has.");
    }
    return can;
  }
}
