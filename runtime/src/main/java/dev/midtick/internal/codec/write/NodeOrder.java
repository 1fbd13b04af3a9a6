package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.FileOrder;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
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
  private final FileOrder order;
  private final IntStack waiting = new IntStack();

  /** By node, when it was reached, from 1 on, or 0. It is empty if no entries have to be sorted. */
  private final int[] ranks;

  private int lastRank;

  /** By table, how many items make an entry if those have no order, and else 0. */
  private final int[] widths;

  /** By table, how many of the rows that were reached have been followed. */
  private final int[] followed;

  private final boolean[] hasLinks;

  /** The tables that have rows to follow. */
  private final ArrayDeque<StoredTable> tables = new ArrayDeque<>();

  private NodeOrder(Draft draft) {
    this.draft = draft;
    state = draft.state;
    boolean sorts = !draft.unorderedTables.isEmpty() || !draft.unorderedArrays.isEmpty();
    ranks = new int[sorts ? state.limit() : 0];
    widths = new int[state.tables().size()];
    draft.unorderedTables.forEach((table, width) -> widths[table.index()] = width);
    labels = new NodeLabels(state);
    order = new FileOrder(state);
    followed = new int[widths.length];

    hasLinks = new boolean[widths.length];
    state.tables().forEach(table -> hasLinks[table.index()] = table.links().length > 0);
  }

  /** Returns the nodes in order. It also sorts the entries in the draft. */
  static FileOrder of(Draft draft) {
    return new NodeOrder(draft).run();
  }

  private FileOrder run() {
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
        expandContainer(node);
      } else {
        expandNew(tables.remove());
      }
    }
    for (StoredTable constants : state.tablesOf(Form.CONSTANTS)) {
      IntStream.range(0, constants.count())
          .filter(row -> order.has(constants.links()[0].ints()[row]))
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

  private void expandContainer(int node) {
    visitAll(state.items(node), state.items(node).length);
    visit(state.settings(node));
  }

  /** Goes column by column, so that a column's references mostly lead to one row after another. */
  private void expandNew(StoredTable table) {
    int first = order.start(table) + followed[table.index()];
    int end = order.start(table) + order.count(table);
    followed[table.index()] = order.count(table);
    if (table.form().hasItems()) {
      for (int place = first; place < end; place++) {
        int node = table.node(order.row(place));
        if (entriesOf(node) != null) {
          waiting.push(node);
        } else {
          expandContainer(node);
        }
      }
      return;
    }
    for (Column column : table.links()) {
      visitAll(order.gather(column, first, end - first), end - first);
    }
  }

  /** Takes new nodes a run at a time, since a list or a field mostly leads to row after row. */
  private void visitAll(int[] nodes, int count) {
    for (int i = 0; i < count; ) {
      int first = nodes[i++];
      if (first == 0 || order.has(first)) {
        continue;
      }
      int end = first + 1;
      for (; i < count; i++) {
        if (nodes[i] == end && !order.has(end) && state.continues(end)) {
          end++;
        } else if (nodes[i] != 0) {
          break;
        }
      }
      add(first, end);
    }
  }

  private void visit(int node) {
    if (node != 0 && !order.has(node)) {
      add(node, node + 1);
    }
  }

  private void add(int first, int end) {
    int table = state.tableIndex(first);
    if (order.add(first, end - first) == followed[table] && hasLinks[table]) {
      tables.add(state.table(first));
    }
    for (int node = first; ranks.length > 0 && node < end; node++) {
      ranks[node] = ++lastRank;
    }
  }

  private void sort(Entries entries) {
    if (entries.count() < 2) {
      return;
    }
    long[] keys = new long[entries.count()];
    ArrayFill.setAll(keys, entry -> sortKey(entries, entry));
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
