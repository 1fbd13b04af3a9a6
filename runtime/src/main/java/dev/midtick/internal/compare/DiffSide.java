package dev.midtick.internal.compare;

import dev.midtick.internal.Kind;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedStateView;
import dev.midtick.internal.snapshot.StateView;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.type.Leaf;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One of the two states in a diff, and how its nodes were paired with the other's. */
final class DiffSide {
  final StateView view;
  final NodeHashes hashes;
  final int[] partners;
  final @Nullable FieldPath[] paths;

  DiffSide(SavedState state) {
    view = new SavedStateView().open(state);
    hashes = new NodeHashes(view);
    partners = new int[view.nodeLimit()];
    paths = new FieldPath[view.nodeLimit()];
  }

  String typeName(int node) {
    return view.type(node).name();
  }

  /** Returns whether a slot is a shared field, or holds a shared object. */
  boolean isShared(int node, int slot) {
    Kind kind = view.kind(node, slot);
    if (!kind.isLink() || !view.type(node).isCompared(slot) || view.child(node, slot) != 0) {
      return kind == Kind.SHARED;
    }
    Object leaf = view.value(node, slot);
    return leaf != null && view.types().shapeOf(leaf) == Leaf.SHARED;
  }

  /** Returns what a slot holds, for a message. */
  @Nullable Object describe(int node, int slot) {
    int child = view.child(node, slot);
    if (child != 0) {
      return "a " + typeName(child);
    }
    Object value = view.boxed(node, slot);
    return value instanceof long[] words ? Arrays.toString(words) : value;
  }

  /** Returns which node this is, for a message about aliases. */
  Object identify(int node, String article) {
    FieldPath path = paths[node];
    return path == null ? article + " " + typeName(node) : new SameAs(path);
  }

  private record SameAs(FieldPath first) {
    @Override
    public String toString() {
      String path = first.toString();
      return path.isEmpty() ? "the root" : "the same object as " + path;
    }
  }
}
