package dev.midtick.internal.copy;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the copies of libraries' hash tables whose keys are copied too, and so may hash
 * otherwise. It places keys by a way of {@link Probing} that explains where the source's keys are.
 */
final class Rehasher {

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
    ToIntFunction<Object> hash =
        layout.hashesByIdentity() ? System::identityHashCode : Object::hashCode;
    if (hashesAlike(keys, hash)) {
      place(id, keys, null, hash);
      return;
    }
    // By chance, a few keys may lie where several ways would put them. Only the table can tell.
    ClassShape shape = (ClassShape) graph.table(id).shape();
    boolean canAsk = shape.has(Catalog.Trait.LOOKUP);
    for (Probing way : canAsk ? List.of(Probing.values()) : List.of(Probing.FIBONACCI)) {
      if (way.explains((Object[]) graph.object(keys), hash)) {
        place(id, keys, way, hash);
        if (!canAsk || findsAll(shape, targets.copyOf(id), (Object[]) targets.copyOf(keys))) {
          return;
        }
      }
    }
    throw CopyErrors.at(
        graph,
        id,
        "",
        "its keys hash differently in the copy, and Midtick cannot tell how it places them."
            + " Give the keys a hashCode that depends on their fields, or use a container that does not hash.",
        null);
  }

  private boolean hashesAlike(int keys, ToIntFunction<Object> hash) {
    @Nullable Object[] source = (Object[]) graph.object(keys);
    for (int slot = 0; slot < source.length; slot++) {
      Object key = source[slot];
      if (key != null && hash.applyAsInt(key) != hash.applyAsInt(mapped(keys, slot))) {
        return false;
      }
    }
    return true;
  }

  private static boolean findsAll(ClassShape shape, Object table, @Nullable Object[] keys) {
    return Arrays.stream(keys).allMatch(key -> key == null || shape.slices()[0].finds(table, key));
  }

  /** Fills the copy's arrays. With no {@code way}, each key keeps its place. */
  private void place(int id, int keys, @Nullable Probing way, ToIntFunction<Object> hash) {
    int values = linked(id, layoutOf(id).values());
    @Nullable Object[] target = (Object[]) targets.copyOf(keys);
    Arrays.fill(target, null);
    if (values != 0 && targets.objects[values] instanceof Object[] references) {
      Arrays.fill(references, null);
    }
    for (int slot = 0; slot < target.length; slot++) {
      Object key = mapped(keys, slot);
      if (key != null) {
        int place = way == null ? slot : way.find(target, key, hash.applyAsInt(key));
        target[place] = key;
        moveValue(values, slot, place);
      }
    }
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
