package dev.midtick.internal.compare;

import static dev.midtick.internal.array.Hashes.mix;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedStateView;
import dev.midtick.internal.snapshot.StateView;
import dev.midtick.internal.snapshot.TypeInfo;

/**
 * The checksum of {@code StateOps.checksum} and of replay format 1. Its results never change.
 *
 * <p>Numbering nodes in the order of a walk would let hash order in. So each node gets a label from
 * its own contents and from the labels of those that reach it in the fewest steps, which no order
 * of visiting can change. The checksum is the sum, over all nodes, of a node's label folded with
 * the labels of its children; that covers aliases and cycles.
 */
public final class Checksum {
  private final StateView view;
  private final NodeHashes hashes;
  private final IntStack order = new IntStack();
  private final int[] depths;
  private final long[] labels;

  private Checksum(NodeHashes hashes) {
    this.hashes = hashes;
    view = hashes.view;
    depths = new int[view.nodeLimit()];
    labels = new long[view.nodeLimit()];
  }

  /** Returns the checksum of a saved state. */
  public static long of(SavedState state) {
    return of(new NodeHashes(new SavedStateView().open(state)));
  }

  static long of(NodeHashes hashes) {
    return new Checksum(hashes).compute();
  }

  private long compute() {
    for (int i = 0; i < view.rootCount(); i++) {
      reach(view.root(i), 1, 0);
    }
    for (int i = 0; i < order.size(); i++) {
      label(order.get(i));
    }
    long sum = 0;
    for (int i = 0; i < order.size(); i++) {
      sum += labelWithChildren(order.get(i));
    }
    return sum;
  }

  private void label(int node) {
    long label = mix(labels[node], hashes.own(node));
    labels[node] = label;
    TypeInfo.Form form = view.type(node).form();
    for (int slot = 0, size = form.hasChildren() ? view.size(node) : 0; slot < size; slot++) {
      int child = hashes.child(node, slot);
      if (child != 0) {
        reach(child, depths[node] + 1, mix(label, place(node, form, slot)));
      }
    }
  }

  /**
   * Returns what tells a slot from its neighbours: its position, or the other half of its entry.
   */
  private long place(int node, TypeInfo.Form form, int slot) {
    if (form.isOrdered()) {
      return slot;
    }
    return form == TypeInfo.Form.SET ? 0 : mix(slot % 2, hashes.slot(node, slot ^ 1, 1));
  }

  private void reach(int node, int depth, long way) {
    if (depths[node] == 0) {
      depths[node] = depth;
      order.push(node);
    }
    if (depths[node] == depth) {
      labels[node] += way;
    }
  }

  private long labelWithChildren(int node) {
    TypeInfo.Form form = view.type(node).form();
    if (!form.hasChildren()) {
      return labels[node];
    }
    return hashes.fold(
        node,
        labels[node],
        slot -> {
          int child = view.child(node, slot);
          return child != 0 ? labels[child] : form.isOrdered() ? 0 : hashes.leaf(node, slot);
        });
  }
}
