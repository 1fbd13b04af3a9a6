package dev.midtick.internal.compare;

import static dev.midtick.internal.array.Hashes.mix;

import dev.midtick.internal.snapshot.StateView;
import dev.midtick.internal.snapshot.TypeInfo;
import java.util.function.IntToLongFunction;

/** Hashes of a node's own contents, for the {@link Checksum} and for pairing look-alike nodes. */
final class NodeHashes {
  final StateView view;
  private final ValueHashes values;
  private final long[] own;

  NodeHashes(StateView view) {
    this.view = view;
    values = new ValueHashes(view.types());
    own = new long[view.nodeLimit()];
  }

  /** Returns the node that a compared slot leads to, or 0. */
  int child(int node, int slot) {
    return view.type(node).isCompared(slot) ? view.child(node, slot) : 0;
  }

  /** Folds a hash of each slot: in order, or entry by entry into a sum if there is no order. */
  long fold(int node, long seed, IntToLongFunction slotHash) {
    TypeInfo type = view.type(node);
    int size = view.size(node);
    long hash = mix(seed, size);
    if (type.form().isOrdered()) {
      for (int slot = 0; slot < size; slot++) {
        hash = type.isCompared(slot) ? mix(hash, slotHash.applyAsLong(slot)) : hash;
      }
      return hash;
    }
    int width = type.form().width();
    long sum = 0;
    for (int slot = 0; slot < size; slot += width) {
      sum += mix(slotHash.applyAsLong(slot), width == 2 ? slotHash.applyAsLong(slot + 1) : 0);
    }
    return mix(hash, sum);
  }

  /** Returns the hash of a node's type, primitives and values. */
  long own(int node) {
    if (own[node] == 0) {
      own[node] =
          fold(
              node,
              view.type(node).name().hashCode(),
              slot -> view.child(node, slot) != 0 ? ValueHashes.NODE : leaf(node, slot));
    }
    return own[node];
  }

  /** Returns the hash of a slot, looking {@code depth} links deep. */
  long slot(int node, int slot, int depth) {
    int child = view.child(node, slot);
    if (child == 0) {
      return leaf(node, slot);
    }
    // A container may be huge, and many objects may point at it.
    return depth == 0 || view.type(child).form() != TypeInfo.Form.FIELDS
        ? own(child)
        : fold(child, own(child), inner -> slot(child, inner, depth - 1));
  }

  /** Returns the hash of a slot that leads to no node. A collection's primitives count as boxed. */
  long leaf(int node, int slot) {
    return view.kind(node, slot).isReference() || view.type(node).isContents()
        ? values.of(view.boxed(node, slot))
        : view.bits(node, slot);
  }
}
