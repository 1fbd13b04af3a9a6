package dev.midtick.internal.compare;

import static dev.midtick.internal.compare.GraphHash.scramble;

import dev.midtick.internal.snapshot.SavedRows;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedStateView;
import dev.midtick.internal.snapshot.SavedTable;
import dev.midtick.internal.snapshot.TypeInfo;
import dev.midtick.internal.track.Contents;

/** Adds containers, and the contents of library collections, to a {@link GraphHash}. */
final class ContainerHasher {
  /** What an item costs, counted in fields of an object. */
  private static final int WORK_PER_ITEM = 4;

  /** Makes keys of positions. Any odd number with mixed bits would do. */
  private static final long STRIDE = 0x9E3779B97F4A7C15L;

  private final GraphHash graph;
  private final ValueHashes values;
  private final SavedStateView view = new SavedStateView();
  private boolean opened;

  ContainerHasher(GraphHash graph, ValueHashes values) {
    this.graph = graph;
    this.values = values;
  }

  /** Adds one page of containers, and returns how many values that took. */
  long add(SavedState state, SavedTable table, int page) {
    SavedRows rows = table.rows(page);
    TypeInfo.Form form = table.type().form();
    long seed = scramble(table.type().name().hashCode());
    long items = 0;
    for (int row = 0; row < rows.count(); row++) {
      int id = rows.ids()[row];
      Contents contents = rows.contents(row);
      items += 1 + contents.size();
      if (form.isOrdered()) {
        graph.node(id, seed + ofSequence(contents, contents.size()));
      } else if (id != 0) {
        open(state);
        graph.node(id, seed + ofUnordered(id, id));
      }
    }
    return items * WORK_PER_ITEM;
  }

  /**
   * Adds a library collection, whose fields hash to {@code own}. Returns how many values that took.
   */
  long addCollection(SavedState state, int id, long own) {
    open(state);
    int contents = view.child(id, view.size(id) - 1);
    Contents array = view.arrayOfContents(id);
    long hash;
    if (array != null) {
      hash = ofSequence(array, view.size(contents));
    } else {
      hash =
          view.type(contents).form().isOrdered() ? ofSequence(contents) : ofUnordered(id, contents);
    }
    graph.node(id, own + hash);
    return 2L * WORK_PER_ITEM * view.size(contents);
  }

  /** Lets go of the state. */
  void finish() {
    opened = false;
    view.close();
  }

  /** Opening costs a pass over all ids, which a state of lists and arrays can do without. */
  private void open(SavedState state) {
    if (!opened) {
      opened = true;
      view.open(state);
    }
  }

  private long ofSequence(Contents contents, int size) {
    int[] edges = contents.edges();
    long hash = scramble(size + STRIDE);
    graph.reserve(size);
    for (int slot = 0; slot < size; slot++) {
      if (edges[slot] != 0) {
        graph.edge(edges[slot], slot * STRIDE);
      } else {
        hash += scramble(slot * STRIDE + values.of(contents.items()[slot]));
      }
    }
    return hash;
  }

  private long ofSequence(int node) {
    int size = view.size(node);
    long hash = scramble(size + STRIDE);
    graph.reserve(size);
    for (int slot = 0; slot < size; slot++) {
      int child = tracked(view.child(node, slot));
      if (child != 0) {
        graph.edge(child, slot * STRIDE);
      } else {
        hash += scramble(slot * STRIDE + leaf(node, slot));
      }
    }
    return hash;
  }

  private long ofUnordered(int id, int node) {
    int size = view.size(node);
    int width = view.type(node).form().width();
    long hash = scramble(size + STRIDE);
    boolean unkeyed = false;
    graph.reserve(size + 1);
    for (int slot = 0; slot < size; slot += width) {
      int key = tracked(view.child(node, slot));
      int value = width == 2 ? tracked(view.child(node, slot + 1)) : 0;
      long keyHash = key != 0 ? 0 : scramble(leaf(node, slot) + STRIDE);
      long valueHash = value != 0 || width == 1 ? 0 : leaf(node, slot + 1);
      // Shared objects all hash alike, so they tell their values apart no better than nodes do.
      unkeyed |= key != 0 || keyHash == scramble(ValueHashes.SHARED + STRIDE);
      if (key == 0 && value == 0) {
        hash += scramble(keyHash + valueHash);
      } else {
        graph.edge(key, value != 0 ? GraphHash.ENTRY_KEY : scramble(valueHash));
        graph.edge(value, keyHash + STRIDE);
      }
    }
    if (unkeyed) {
      graph.markUnkeyed(id);
    }
    return hash;
  }

  /** A root that is a value has a node in the view, but is no more than a value here. */
  private int tracked(int node) {
    return node < graph.idLimit() ? node : 0;
  }

  private long leaf(int node, int slot) {
    return view.kind(node, slot).isReference()
        ? values.of(view.value(node, slot))
        : view.bits(node, slot);
  }
}
