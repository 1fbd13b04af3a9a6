package dev.midtick.internal.codec.read;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.track.Identity;
import dev.midtick.internal.type.AdaptedContainer;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.jdk.Sequences;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives containers their items, and checks that they took them. */
final class ContainerFiller {
  // A key's hash or order may depend on another container, which may itself need filling.
  private static final int MOST_PASSES = 4;

  private final Load load;
  private final StoredState state;
  private final KeyCost cost;
  private final Items scratch = new Items();

  /** What the last {@link #tryToFill} caught. */
  private @Nullable RuntimeException thrown;

  ContainerFiller(Load load, KeyCost cost) {
    this.load = load;
    this.cost = cost;
    state = load.state;
  }

  /** An adopted container may be of another class than the file says. */
  private ContainerShape shapeOf(int node) throws IOException {
    if (load.types.shapeOf(load.object(node)) instanceof ContainerShape shape) {
      return shape;
    }
    throw load.refusal(node, "the game now shares containers of this class. Drop the field.");
  }

  private static boolean isFixed(ContainerShape shape) {
    return shape.has(Trait.IMMUTABLE) || shape.has(Trait.READ_ONLY);
  }

  /** Throws if placing these items would take too long. */
  void charge(int node, ContainerShape shape, @Nullable Object[] items) throws IOException {
    cost.charge(node, shape, items);
  }

  /** Fills a new container, unless one of its items has no object yet. */
  void fillIfReady(int node) throws IOException {
    if (state.table(node).form().hasItems()
        && !load.lasting.get(node)
        && Arrays.stream(state.items(node)).allMatch(load::isReady)
        && !load.bindings.of(node).isImmutable()
        && !load.bindings.of(node).isView()) {
      tryToFill(node, true);
    }
  }

  /** Fills the containers that look at no item. Each item has its object. */
  void fillPlain(IntStack nodes) throws IOException {
    for (int i = 0; i < nodes.size(); i++) {
      int node = nodes.get(i);
      if (turnOf(shapeOf(node)) == 0 && !tryToFill(node, true)) {
        throw failure(node);
      }
    }
  }

  /** Fills the rest: those that hash, then those that sort, and then the views. */
  void fillKeyed(IntStack nodes) throws IOException {
    IntStack ordered = new IntStack();
    for (int turn = 1; turn <= 3; turn++) {
      // Inner containers come first, since they may be the keys of outer ones.
      for (int i = nodes.size() - 1; i >= 0; i--) {
        if (turnOf(shapeOf(nodes.get(i))) == turn) {
          ordered.push(nodes.get(i));
        }
      }
    }
    IntStack wrong = ordered;
    for (int pass = 0; pass < MOST_PASSES && !wrong.isEmpty(); pass++) {
      for (int i = 0; i < wrong.size(); i++) {
        tryToFill(wrong.get(i), turnOf(shapeOf(wrong.get(i))) != 3);
      }
      wrong = new IntStack();
      for (int i = 0; i < ordered.size(); i++) {
        if (!isRight(ordered.get(i), true)) {
          wrong.push(ordered.get(i));
        }
      }
    }
    for (int i = 0; i < wrong.size(); i++) {
      acceptOrThrow(wrong.get(i));
    }
  }

  private static int turnOf(ContainerShape shape) {
    if (shape.has(Trait.VIEW) || shape.has(Trait.IMMUTABLE)) {
      return 3;
    }
    return shape.has(Trait.SORTED) ? 2 : shape.has(Trait.HASHED) ? 1 : 0;
  }

  private void acceptOrThrow(int node) throws IOException {
    ContainerShape shape = shapeOf(node);
    if (load.constant.get(node) && isFixed(shape)) {
      load.changes.add(
          "A constant " + shape.name() + " keeps the items that the game now gives it.");
    } else if (turnOf(shape) == 2 && tryToFill(node, true)) {
      load.changes.add("A " + shape.name() + " now sorts its items in another order.");
    } else {
      tryToFill(node, false);
      throw failure(node);
    }
  }

  /** Writes a container, and returns whether it then has as many items as it should. */
  private boolean tryToFill(int node, boolean evenIfRight) throws IOException {
    ContainerShape shape = shapeOf(node);
    thrown = null;
    if (isFixed(shape) || (!evenIfRight && isRight(node, true))) {
      return true;
    }
    @Nullable Object[] items = load.itemsOf(node);
    try {
      cost.charge(node, shape, items);
      if (fillEmptyList(shape, load.object(node), items)) {
        return true;
      }
      shape.write(load.object(node), items, 0, items.length);
    } catch (RuntimeException e) {
      // A comparator may fail on a container that is still empty.
      thrown = e;
      return false;
    }
    return shape.isArray() || isRight(node, false);
  }

  /** The adapter adds items one by one, which is slower, since a restore must allocate nothing. */
  @SuppressWarnings("unchecked") // The type check has seen the items.
  private static boolean fillEmptyList(
      ContainerShape shape, Object container, @Nullable Object[] items) {
    return shape instanceof AdaptedContainer adapted
        && adapted.adapter() instanceof Sequences.OfArrayList
        && ((List<?>) container).isEmpty()
        && ((List<@Nullable Object>) container).addAll(Arrays.asList(items));
  }

  private boolean isRight(int node, boolean exactly) throws IOException {
    ContainerShape shape = shapeOf(node);
    Object container = load.object(node);
    try {
      shape.read(container, scratch);
      if (scratch.size() != state.items(node).length || !exactly) {
        return scratch.size() == state.items(node).length;
      }
      @Nullable Object[] wanted = load.itemsOf(node);
      boolean keepsOrder =
          shape == load.bindings.of(node).shape
              && !load.converted.get(node)
              && !shape.has(Trait.UNORDERED);
      boolean same =
          keepsOrder
              ? IntStream.range(0, wanted.length)
                  .allMatch(i -> load.isSame(scratch.array()[i], wanted[i]))
              : turnOf(shape) != 3
                  || entries(shape, scratch.array()).equals(entries(shape, wanted));
      return same && (!shape.isKeyed() || shape.lostKeys(container, wanted, 0, wanted.length) == 0);
    } catch (RuntimeException e) {
      thrown = e;
      return false;
    } finally {
      scratch.clear();
    }
  }

  /** Returns the first items in a form that compares objects by identity and values by equality. */
  private Set<List<@Nullable Object>> entries(ContainerShape shape, @Nullable Object[] items) {
    Set<List<@Nullable Object>> entries = new HashSet<>();
    for (int i = 0; i < scratch.size(); i += shape.step()) {
      entries.add(Arrays.asList(token(items[i]), token(items[i + shape.step() - 1])));
    }
    return entries;
  }

  private @Nullable Object token(@Nullable Object item) {
    return item == null || load.isValue(item) ? item : new Identity(item);
  }

  private IOException failure(int node) throws IOException {
    ContainerShape shape = shapeOf(node);
    if (thrown != null) {
      return load.failure(node, "filling it", thrown);
    } else if (turnOf(shape) == 3) {
      return load.refusal(
          node,
          "this "
              + shape.name()
              + " cannot be given the items that the file has. Hold a container that"
              + " can change, in a field that is not final.");
    }
    return load.refusal(
        node,
        "some of the file's items are equal, or cannot be found again, so this "
            + shape.name()
            + " would lose them. Keep the field's old type and hashing, or rename it and read the old"
            + " one in migrate(...).");
  }

  /** Places anew the keys of these containers, whose hashes or order may have changed. */
  void rehash(IntStack nodes) throws IOException {
    for (int i = nodes.size() - 1; i >= 0; i--) {
      int node = nodes.get(i);
      ContainerShape shape = shapeOf(node);
      try {
        if (shape.isKeyed() && !shape.has(Trait.VIEW) && !placeAnew(shape, load.object(node))) {
          throw load.refusal(
              node,
              "a migration, afterLoad or a constant's saved values changed its keys, so this "
                  + shape.name()
                  + " would lose some. Leave what they hash or sort by as it is, or rename the field and"
                  + " fill it in migrate(...).");
        }
      } catch (RuntimeException e) {
        throw load.failure(node, "placing its keys", e);
      } finally {
        scratch.clear();
      }
    }
  }

  /** Returns whether the container then has all of its keys. */
  private boolean placeAnew(ContainerShape shape, Object container) {
    shape.read(container, scratch);
    @Nullable Object[] items = Arrays.copyOf(scratch.array(), scratch.size());
    // A heap finds its items in any order, so asking would show nothing.
    if (!shape.has(Trait.SORTED) && shape.lostKeys(container, items, 0, items.length) == 0) {
      return true;
    } else if (shape.has(Trait.IMMUTABLE)) {
      return false;
    }
    shape.write(container, items, 0, items.length);
    scratch.clear();
    shape.read(container, scratch);
    return scratch.size() == items.length;
  }
}
