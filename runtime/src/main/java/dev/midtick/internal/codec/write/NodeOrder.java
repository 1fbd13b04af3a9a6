package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.type.TypeRegistry;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the nodes that the roots reach in an order that depends on the state alone: breadth first,
 * field by field. Entries with no order of their own wait until nothing else is left, and are then
 * sorted by what is known of them.
 */
final class NodeOrder {
  private final Draft draft;
  private final StoredState state;
  private final NodeLabels labels;
  private final IntStack order = new IntStack();
  private final IntStack waiting = new IntStack();

  /** By node, its place in the order from 1 on, or 0. */
  private final int[] ranks;

  /** By table, how many items make an entry if those have no order, and else 0. */
  private final int[] widths;

  private final IntConsumer visitor = this::visit;

  private NodeOrder(Draft draft) {
    this.draft = draft;
    state = draft.state;
    ranks = new int[state.limit()];
    widths = new int[state.tables().size()];
    draft.unorderedTables.forEach((table, width) -> widths[table.index()] = width);
    labels = new NodeLabels(state);
  }

  /** Returns the nodes in order. It also sorts the entries in the draft. */
  static IntStack of(Draft draft) {
    return new NodeOrder(draft).run();
  }

  private IntStack run() {
    visit(state.root());
    for (StoredTable statics : state.tablesOf(Form.STATICS)) {
      // What these hold depends on all that ran before the game, and changes nothing in it.
      if (statics.count() > 0 && !statics.name().equals(TypeRegistry.GLOBAL_POOLS)) {
        visit(statics.node(0));
      }
    }
    for (int next = 0, sorted = 0; next < order.size() || sorted < waiting.size(); ) {
      if (next == order.size()) {
        int node = waiting.get(sorted++);
        sort(Objects.requireNonNull(entriesOf(node)));
        expand(node);
      } else if (entriesOf(order.get(next)) != null) {
        waiting.push(order.get(next++));
      } else {
        expand(order.get(next++));
      }
    }
    for (StoredTable constants : state.tablesOf(Form.CONSTANTS)) {
      IntStream.range(0, constants.count())
          .filter(row -> ranks[constants.links()[0].ints()[row]] != 0)
          .mapToObj(constants::node)
          .sorted(Comparator.comparing(state::text))
          .forEach(this::visit);
    }
    return order;
  }

  private @Nullable Entries entriesOf(int node) {
    int width = widths[state.tableIndex(node)];
    if (width != 0) {
      return Entries.of(state.items(node), width);
    }
    return draft.unorderedArrays.isEmpty() || !state.table(node).form().hasItems()
        ? null
        : draft.unorderedArrays.get(node);
  }

  private void expand(int node) {
    state.table(node).forEachChild(state.row(node), visitor);
  }

  private void visit(int node) {
    if (node != 0 && ranks[node] == 0) {
      order.push(node);
      ranks[node] = order.size();
    }
  }

  private void sort(Entries entries) {
    if (entries.count() < 2) {
      return;
    }
    long[] keys = new long[entries.count()];
    Arrays.setAll(keys, entry -> sortKey(entries, entry));
    long[] sorted = keys.clone();
    Arrays.sort(sorted);
    if (!labels.areRefined()
        && IntStream.range(1, keys.length).anyMatch(i -> sorted[i] == sorted[i - 1])) {
      labels.refine(ranks, this::entriesOf);
      sort(entries);
      return;
    }
    int[] places = new int[keys.length];
    int[] ties = new int[keys.length];
    for (int entry = 0; entry < keys.length; entry++) {
      int first = firstPlace(sorted, keys[entry]);
      places[first + ties[first]++] = entry;
    }
    entries.arrange(places);
  }

  private static int firstPlace(long[] sorted, long key) {
    int low = 0;
    for (int high = sorted.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private long sortKey(Entries entries, int entry) {
    long key = Hashes.mix(describe(entries.key(entry)), describe(entries.value(entry)));
    return Hashes.mix(key, entries.bits(entry));
  }

  private long describe(int node) {
    return node == 0 || ranks[node] != 0 ? ranks[node] : labels.of(node);
  }
}
