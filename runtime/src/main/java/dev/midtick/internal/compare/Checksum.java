package dev.midtick.internal.compare;

import dev.midtick.internal.snapshot.SavedState;
import java.util.ArrayList;
import java.util.List;

/**
 * The checksum of an image.
 *
 * <p>Numbering objects in the order of a walk would let hash order in. So each object gets a label
 * from its own contents and from the labels of those that reach it in the fewest steps, which no
 * order of visiting can change. The checksum is the sum, over all objects, of an object's label
 * folded with the labels of what it links to; that covers aliases and cycles.
 */
public final class Checksum {
  private final Nodes nodes;
  private final Digests digests;
  private final List<Node> order = new ArrayList<>();
  private final int[] depths;
  private final long[] labels;

  private Checksum(Nodes nodes, Digests digests) {
    this.nodes = nodes;
    this.digests = digests;
    depths = new int[nodes.size()];
    labels = new long[nodes.size()];
  }

  /** Returns the checksum of what {@code image} saved. */
  public static long of(SavedState image) {
    Nodes nodes = new Nodes(image);
    return of(nodes, new Digests(nodes));
  }

  static long of(Nodes nodes, Digests digests) {
    return new Checksum(nodes, digests).compute();
  }

  private long compute() {
    for (Node root : nodes.roots) {
      reach(root, 1, 0);
    }
    for (int i = 0; i < order.size(); i++) {
      label(order.get(i));
    }
    long sum = 0;
    for (Node node : order) {
      sum += labelWithLinks(node);
    }
    return sum;
  }

  private void label(Node node) {
    long label = Digests.mix(labels[node.number], digests.own(node));
    labels[node.number] = label;
    if (node instanceof Node.OfBlob) {
      return;
    }
    for (int slot = 0; slot < node.size(); slot++) {
      Node child = nodes.child(node, slot);
      if (child != null) {
        reach(child, depths[node.number] + 1, Digests.mix(label, place(node, slot)));
      }
    }
  }

  /**
   * Returns what tells a slot from its neighbours: its position, or the other half of its entry.
   */
  private long place(Node node, int slot) {
    if (node.form.isOrdered()) {
      return slot;
    }
    return node.form == Node.Form.SET ? 0 : Digests.mix(slot % 2, digests.slot(node, slot ^ 1, 1));
  }

  private void reach(Node node, int depth, long way) {
    if (depths[node.number] == 0) {
      depths[node.number] = depth;
      order.add(node);
    }
    if (depths[node.number] == depth) {
      labels[node.number] += way;
    }
  }

  private long labelWithLinks(Node node) {
    if (node instanceof Node.OfBlob) {
      return labels[node.number];
    }
    return Digests.fold(
        node,
        labels[node.number],
        slot -> {
          Node child = nodes.child(node, slot);
          return child != null
              ? labels[child.number]
              : node.form.isOrdered() ? 0 : digests.leaf(node, slot);
        });
  }
}
