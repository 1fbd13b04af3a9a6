package dev.midtick.internal.codec.read;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.copy.Probing;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lays out libraries' hash tables anew where their keys hash otherwise than when they were saved.
 */
final class LibraryTables {
  private final Load load;
  private final KeyCost cost;

  LibraryTables(Load load, KeyCost cost) {
    this.load = load;
    this.cost = cost;
  }

  /** Runs after the keys have their values, since those decide their hashes. */
  void rehash(ClassBinding binding, NodeRuns nodes) throws IOException {
    CollectionLayout layout = binding.owner.backing();
    if (layout == null || layout.style() != CollectionLayout.Style.TABLE) {
      return;
    }
    for (int node : nodes.toArray()) {
      try {
        rehash(node, binding, layout);
      } catch (RuntimeException e) {
        throw load.failure(node, "placing its keys", e);
      }
    }
  }

  private void rehash(int node, ClassBinding binding, CollectionLayout layout) throws IOException {
    ClassShape shape = binding.owner;
    Object table = load.object(node);
    if (!(shape.link(table, layout.elements().column()) instanceof Object[] keys)
        || Refs.filled(keys, keys.length) == 0) {
      return;
    } else if (Arrays.stream(keys).allMatch(Objects::nonNull)) {
      throw Envelope.damaged(load.pathOf(node) + " is a hash table with no free place", null);
    }
    ToIntFunction<Object> hash =
        layout.hashesByIdentity() ? System::identityHashCode : Object::hashCode;
    for (Slot slot : binding.references) {
      int array = slot.node(load.state.row(node));
      if (slot.field == layout.elements()
          && !layout.hashesByIdentity()
          && load.state.is(array, Form.ARRAY)) {
        cost.hashes(node, load.state.items(array), 1);
      }
    }
    // A table that cannot be asked may probe in any way, and so stays as it was written.
    if (!shape.has(Catalog.Trait.LOOKUP) || findsAll(node, shape, keys)) {
      return;
    }
    Object values = layout.values() == null ? null : shape.link(table, layout.values().column());
    for (Probing way : Integer.bitCount(keys.length) == 1 ? Probing.values() : new Probing[0]) {
      int[] homes =
          Arrays.stream(keys)
              .filter(Objects::nonNull)
              .mapToInt(key -> way.home(keys.length, hash.applyAsInt(key)))
              .toArray();
      cost.spend(node, KeyCost.probes(homes, keys.length));
      place(keys, values, way, hash);
      if (findsAll(node, shape, keys)) {
        return;
      }
    }
    throw load.refusal(
        node,
        "its keys hash otherwise than when it was saved, and Midtick cannot tell how it places them."
            + " Give the keys a hashCode that depends on their fields, or use a container that does not hash.");
  }

  /**
   * Asks the table for each key, while it holds nothing but that key in all places from the start
   * of its run to its own. A lookup then ends whatever a stranger has put in the table's other
   * fields.
   */
  private boolean findsAll(int node, ClassShape shape, @Nullable Object[] keys) throws IOException {
    @Nullable Object[] placed = keys.clone();
    int free = Arrays.asList(placed).indexOf(null);
    Arrays.fill(keys, null);
    boolean foundAll = true;
    for (int step = 1, run = 0; foundAll && step < keys.length; step++) {
      Object key = placed[(free + step) % keys.length];
      run = key == null ? 0 : run + 1;
      cost.spend(node, run);
      fill(keys, free + step, run, key);
      foundAll = key == null || shape.slices()[0].finds(load.object(node), key);
      fill(keys, free + step, run, null);
    }
    System.arraycopy(placed, 0, keys, 0, keys.length);
    return foundAll;
  }

  private static void fill(@Nullable Object[] keys, int last, int count, @Nullable Object key) {
    for (int i = 0; i < count; i++) {
      keys[(last - i) % keys.length] = key;
    }
  }

  private static void place(
      @Nullable Object[] keys, @Nullable Object values, Probing way, ToIntFunction<Object> hash) {
    @Nullable Object[] oldKeys = keys.clone();
    Object oldValues = null;
    if (values instanceof Object[] references) {
      oldValues = references.clone();
      Arrays.fill(references, null);
    } else if (values != null) {
      oldValues = PrimitiveArrays.copy(values, null);
    }
    Arrays.fill(keys, null);
    for (int slot = 0; slot < keys.length; slot++) {
      Object key = oldKeys[slot];
      if (key != null) {
        int place = way.find(keys, key, hash.applyAsInt(key));
        keys[place] = key;
        if (values != null && oldValues != null) {
          System.arraycopy(oldValues, slot, values, place, 1);
        }
      }
    }
  }
}
