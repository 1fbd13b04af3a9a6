package dev.midtick.internal.codec.file;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.FieldPath;
import java.util.Arrays;

/** Finds the shortest path to a node, for a message. */
public final class StoredPaths {
  private StoredPaths() {}

  /** Returns a path such as {@code World.bullets[3].pos}. */
  public static String to(StoredState state, String rootName, int node) {
    return find(state, rootName, node).abridged();
  }

  /** Returns the path of an item by way of a container that holds it. */
  public static String toItem(StoredState state, String rootName, int container, int item) {
    return step(state, find(state, rootName, container), container, item).abridged();
  }

  private static FieldPath find(StoredState state, String rootName, int node) {
    int[] holders = new int[state.limit()];
    IntStack queue = new IntStack();
    queue.push(state.root());
    state.tablesOf(Form.STATICS).forEach(table -> queue.push(table.node(0)));
    for (int i = 0; i < queue.size(); i++) {
      holders[queue.get(i)] = -1;
    }
    for (int i = 0; i < queue.size() && holders[node] == 0; i++) {
      int holder = queue.get(i);
      state
          .table(holder)
          .forEachChild(
              state.row(holder),
              child -> {
                if (child != 0 && holders[child] == 0) {
                  holders[child] = holder;
                  queue.push(child);
                }
              });
    }
    IntStack steps = new IntStack();
    int at = node;
    for (; holders[at] > 0; at = holders[at]) {
      steps.push(at);
    }
    FieldPath path =
        at == state.root()
            ? FieldPath.ROOT.field(rootName)
            : FieldPath.ofStatics(state.table(at).name());
    while (!steps.isEmpty()) {
      int child = steps.pop();
      path = step(state, path, holders[child], child);
    }
    return path;
  }

  private static FieldPath step(StoredState state, FieldPath path, int holder, int child) {
    StoredTable table = state.table(holder);
    if (!table.form().hasItems()) {
      return Arrays.stream(table.links())
          .filter(column -> column.cell(state.row(holder)) == child)
          .findFirst()
          .map(column -> path.field(column.name()))
          .orElse(path);
    }
    int[] items = state.items(holder);
    for (int slot = 0; slot < items.length; slot++) {
      if (items[slot] == child) {
        return item(state, path, holder, slot);
      }
    }
    return path.field(state.table(holder).name().startsWith("java.") ? "comparator" : "settings");
  }

  private static FieldPath item(StoredState state, FieldPath path, int holder, int slot) {
    if (!state.is(holder, Form.MAP)) {
      return path.element(slot);
    }
    int key = state.items(holder)[slot & ~1];
    return slot % 2 == 1 && (state.is(key, Form.TEXT) || state.is(key, Form.ENUM))
        ? path.key(state.text(key))
        : path.element(slot / 2).field(slot % 2 == 0 ? "key" : "value");
  }
}
