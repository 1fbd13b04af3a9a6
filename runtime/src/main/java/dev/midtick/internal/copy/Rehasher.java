package dev.midtick.internal.copy;

import dev.midtick.internal.Field;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the copies of libraries' hash tables whose keys are copied too, and so may hash
 * otherwise. It places keys by Fibonacci hashing and linear probing, once it has checked that the
 * source's keys are placed so.
 */
final class Rehasher {
  private static final long FIBONACCI = 0x9E3779B97F4A7C15L;

  private final CopyTargets targets;
  private final Graph graph;
  private final IntStack tables = new IntStack();

  Rehasher(CopyTargets targets) {
    this.targets = targets;
    graph = targets.graph;
    for (Table table : graph.tables()) {
      CollectionLayout layout = table.shape() instanceof ClassShape shape ? shape.backing() : null;
      if (layout != null && layout.style() == CollectionLayout.Style.TABLE) {
        for (int row = 0; row < table.count(); row++) {
          if (table.id(row) != 0 && hasCopiedKeys(table.edge(row, layout.elements().column()))) {
            tables.push(table.id(row));
          }
        }
      }
    }
  }

  private boolean hasCopiedKeys(int keys) {
    for (int slot = 0; slot < graph.table(keys).degree(graph.row(keys)); slot++) {
      if (graph.table(keys).edge(graph.row(keys), slot) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Runs after the copies have their values, since those decide what a key's hash is. */
  void rehashAll() {
    for (int i = 0; i < tables.size(); i++) {
      rehash(tables.get(i));
    }
  }

  private CollectionLayout layoutOf(int id) {
    return Objects.requireNonNull(((ClassShape) graph.table(id).shape()).backing());
  }

  private void rehash(int id) {
    CollectionLayout layout = layoutOf(id);
    int keys = linked(id, layout.elements());
    int values = linked(id, layout.values());
    @Nullable Object[] source = (Object[]) graph.object(keys);
    @Nullable Object[] target = (Object[]) Objects.requireNonNull(targets.objects[keys]);
    ToIntFunction<Object> hash = hashOf(id, keys, source);
    Arrays.fill(target, null);
    if (values != 0 && targets.objects[values] instanceof Object[] references) {
      Arrays.fill(references, null);
    }
    for (int slot = 0; slot < source.length; slot++) {
      Object key = mapped(keys, slot);
      if (key != null) {
        int place = hash == null ? slot : probe(target, key, hash);
        target[place] = key;
        moveValue(values, slot, place);
      }
    }
  }

  /** Returns how the table hashes a key, or null if every key can keep its place. */
  private @Nullable ToIntFunction<Object> hashOf(int id, int keys, @Nullable Object[] source) {
    ToIntFunction<Object> hash =
        layoutOf(id).hashesByIdentity() ? System::identityHashCode : Object::hashCode;
    boolean unchanged = true;
    boolean explained = true;
    for (int slot = 0; slot < source.length; slot++) {
      Object key = source[slot];
      if (key != null) {
        unchanged &= hash.applyAsInt(key) == hash.applyAsInt(mapped(keys, slot));
        explained &= probe(source, key, hash) == slot;
      }
    }
    if (!unchanged && !explained) {
      throw CopyErrors.at(
          graph,
          id,
          "",
          "its keys hash differently in the copy, and Midtick cannot tell how it places them."
              + " Give the keys a hashCode that depends on their fields, or use a container that does not hash.",
          null);
    }
    return unchanged ? null : hash;
  }

  /** Returns where a key is, or else the free place that it would take. */
  private static int probe(@Nullable Object[] table, Object key, ToIntFunction<Object> hash) {
    int mask = table.length - 1;
    int place = (int) ((hash.applyAsInt(key) * FIBONACCI) >>> Long.numberOfLeadingZeros(mask));
    while (table[place] != null && table[place] != key) {
      place = (place + 1) & mask;
    }
    return place;
  }

  private void moveValue(int values, int slot, int place) {
    if (values != 0 && targets.objects[values] instanceof Object[] references) {
      references[place] = mapped(values, slot);
    } else if (values != 0) {
      System.arraycopy(graph.object(values), slot, targets.objects[values], place, 1);
    }
  }

  private int linked(int id, @Nullable Field field) {
    return field == null ? 0 : graph.table(id).edge(graph.row(id), field.column());
  }

  private @Nullable Object mapped(int array, int slot) {
    return targets.mapped(graph.table(array), graph.row(array), slot);
  }
}
