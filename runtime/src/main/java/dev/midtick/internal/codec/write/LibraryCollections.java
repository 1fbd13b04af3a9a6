package dev.midtick.internal.codec.write;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.type.CollectionLayout;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of libraries' collections what is no state: a list's spare room, and the places of keys
 * that hash by identity. Other tables keep their layout, since it decides the order of iteration.
 */
final class LibraryCollections {
  /** A list that grows by a factor needs some room to start from. */
  private static final int LEAST_CAPACITY = 8;

  private static final String CANNOT_PLACE =
      "its keys hash by identity, so a loader has to place them anew, and Midtick cannot tell how"
          + " this table does that. Use ArrayMap, a container of the JDK, or libGDX 1.9.11 or later."
          + " A table with a rule of yours needs a lookup, and must probe as those releases do.";

  private final Draft draft;
  private final StoredState state;

  /** By node, how many references lead to it. */
  private final int[] holders;

  private LibraryCollections(Draft draft) {
    this.draft = draft;
    state = draft.state;
    holders = new int[state.limit()];
    for (StoredTable table : state.tables()) {
      for (int row = 0; row < table.count(); row++) {
        table.forEachChild(row, child -> holders[child]++);
      }
    }
  }

  static void normalize(Draft draft) {
    if (draft.classes.values().stream().anyMatch(info -> info.shape().backing() != null)) {
      LibraryCollections collections = new LibraryCollections(draft);
      draft.classes.forEach((table, info) -> collections.normalize(table, info.shape().backing()));
    }
  }

  private void normalize(StoredTable table, @Nullable CollectionLayout layout) {
    for (int row = 0; layout != null && row < table.count(); row++) {
      int keys = cell(table, row, layout.elements());
      int values = cell(table, row, layout.values());
      if (keys == 0 || holders[keys] != 1 || (values != 0 && holders[values] != 1)) {
        continue;
      }
      switch (layout.style()) {
        case ARRAY, PAIRS -> {
          if (layout.size() != null && !layout.elements().isFinal()) {
            trim(keys, cell(table, row, layout.size()));
            trim(values, cell(table, row, layout.size()));
          }
        }
        case TABLE -> {
          if (state.is(keys, Form.ARRAY) && (layout.hashesByIdentity() || anyByIdentity(keys))) {
            if (draft.unknownProbing.contains(table)
                && Arrays.stream(state.items(keys)).anyMatch(key -> key != 0)) {
              draft.refusals.put(table.node(row), CANNOT_PLACE);
            }
            gather(keys, values);
          }
        }
        case RING, BITS -> {}
      }
    }
  }

  private static int cell(StoredTable table, int row, @Nullable Field field) {
    return field == null ? 0 : (int) ClassRows.columnOf(table, field).cell(row);
  }

  private void trim(int node, int size) {
    if (node != 0 && size >= 0 && size <= PrimitiveArrays.length(state.list(node))) {
      Object trimmed =
          PrimitiveArrays.ofClass(state.list(node).getClass(), Math.max(LEAST_CAPACITY, size));
      PrimitiveArrays.copy(state.list(node), 0, trimmed, 0, size);
      state.setList(node, trimmed);
    }
  }

  private boolean anyByIdentity(int keys) {
    return Arrays.stream(state.items(keys)).anyMatch(key -> key != 0 && hashesByIdentity(key));
  }

  private boolean hashesByIdentity(int key) {
    StoredTable table = state.table(key);
    Draft.ClassInfo info = draft.classes.get(table);
    if (info != null) {
      return info.shape().isNode() && !info.shape().has(Catalog.Trait.HASHED);
    }
    return table.form() != Form.BOX
        && !draft.namedValues.get(key)
        && (table.form() != Form.TEXT || table.name().equals(Class.class.getName()));
  }

  /** Moves the entries to the start of the arrays. A loader places them anew in any case. */
  private void gather(int keys, int values) {
    int[] items = state.items(keys);
    int[] used = IntStream.range(0, items.length).filter(slot -> items[slot] != 0).toArray();
    Entries entries =
        new Entries(
            items,
            1,
            used.length,
            values == 0 ? null : state.list(values),
            state.is(values, Form.ARRAY));
    entries.arrange(used);
    draft.unorderedArrays.put(keys, entries);
    if (entries.hasNodeValues()) {
      draft.unorderedArrays.put(values, entries);
    }
  }
}
