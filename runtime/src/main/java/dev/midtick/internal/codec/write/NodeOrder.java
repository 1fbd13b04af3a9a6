package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the nodes that the roots reach in an order that depends on the state alone: table by table
 * as they are reached. Entries with no order of their own wait until nothing else is left, and are
 * then sorted by what is known of them.
 */
final class NodeOrder {
  private final Draft draft;
  private final StoredState state;
  private final NodeLabels labels;
  private final IntStack order;
  private final IntStack waiting = new IntStack();

  /** By node, its place in the order from 1 on, or 0. */
  private final int[] ranks;

  /** By table, how many items make an entry if those have no order, and else 0. */
  private final int[] widths;

  /** By table, the rows that have been reached, and how many of them have been followed. */
  private final IntStack[] reached;

  private final int[] followed;
  private final boolean[] hasLinks;

  /** The tables that have rows to follow. */
  private final ArrayDeque<StoredTable> tables = new ArrayDeque<>();

  private final IntConsumer visitor = this::visit;

  private NodeOrder(Draft draft) {
    this.draft = draft;
    state = draft.state;
    ranks = new int[state.limit()];
    widths = new int[state.tables().size()];
    draft.unorderedTables.forEach((table, width) -> widths[table.index()] = width);
    labels = new NodeLabels(state);
    order = new IntStack(state.limit());
    followed = new int[widths.length];
    reached = new IntStack[widths.length];
    for (StoredTable table : state.tables()) {
      reached[table.index()] = new IntStack(table.links().length == 0 ? 0 : table.count());
    }
    hasLinks = new boolean[widths.length];
    state.tables().forEach(table -> hasLinks[table.index()] = table.links().length > 0);
  }

  /** Returns the nodes in order. It also sorts the entries in the draft. */
  static IntStack of(Draft draft) {
    return new NodeOrder(draft).run();
  }

  private IntStack run() {
    visit(state.root());
    for (StoredTable statics : state.tablesOf(Form.STATICS)) {
      if (statics.count() > 0) {
        visit(statics.node(0));
      }
    }
    for (int sorted = 0; !tables.isEmpty() || sorted < waiting.size(); ) {
      if (tables.isEmpty()) {
        int node = waiting.get(sorted++);
        sort(Objects.requireNonNull(entriesOf(node)));
        expand(node);
      } else {
        expandNew(tables.remove());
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

  /** Goes column by column, so that a column's references mostly lead to one row after another. */
  private void expandNew(StoredTable table) {
    IntStack rows = reached[table.index()];
    int first = followed[table.index()];
    int end = rows.size();
    followed[table.index()] = end;
    if (table.form().hasItems()) {
      for (int i = first; i < end; i++) {
        int node = table.node(rows.get(i));
        if (entriesOf(node) != null) {
          waiting.push(node);
        } else {
          expand(node);
        }
      }
      return;
    }
    for (Column column : table.links()) {
      int[] nodes = column.ints();
      for (int i = first; i < end; i++) {
        visit(nodes[rows.get(i)]);
      }
    }
  }

  private void visit(int node) {
    if (node == 0 || ranks[node] != 0) {
      return;
    }
    order.push(node);
    ranks[node] = order.size();
    int table = state.tableIndex(node);
    if (hasLinks[table]) {
      if (reached[table].size() == followed[table]) {
        tables.add(state.table(node));
      }
      reached[table].push(state.row(node));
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
