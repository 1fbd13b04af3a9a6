package dev.midtick.internal.compare;

import dev.midtick.internal.Kind;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.track.FieldPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks two images side by side, nearest to the root first, and lists where they differ. */
public final class Differ {
  private final Side a;
  private final Side b;
  private final List<FieldDifference> found = new ArrayList<>();
  private final Deque<Pair> pending = new ArrayDeque<>();

  /** Unordered containers wait, so that most of their members are paired by then. */
  private final Deque<Pair> unordered = new ArrayDeque<>();

  private record Pair(Node a, Node b, FieldPath trail) {}

  /** One of the two images, and how its objects were paired with the other's. */
  static final class Side {
    final Nodes nodes;
    final Digests digests;
    final @Nullable Node[] partners;
    final @Nullable FieldPath[] trails;

    Side(SavedState image) {
      nodes = new Nodes(image);
      digests = new Digests(nodes);
      partners = new Node[nodes.size()];
      trails = new FieldPath[nodes.size()];
    }
  }

  private Differ(SavedState first, SavedState second) {
    a = new Side(first);
    b = new Side(second);
  }

  /** Returns the differences between two images of one state class. */
  public static List<FieldDifference> diff(SavedState first, SavedState second) {
    return new Differ(first, second).run();
  }

  private List<FieldDifference> run() {
    // Look-alike members of a hash container could be paired wrongly; the checksum is not fooled.
    if (Checksum.of(a.nodes, a.digests) == Checksum.of(b.nodes, b.digests)) {
      return List.of();
    }
    for (int i = 0; i < a.nodes.roots.size(); i++) {
      Node root = a.nodes.roots.get(i);
      pair(root, b.nodes.roots.get(i), i == 0 ? FieldPath.ROOT : FieldPath.ofStatics(root.type));
    }
    while (!pending.isEmpty() || !unordered.isEmpty()) {
      compare(pending.isEmpty() ? unordered.remove() : pending.remove());
    }
    return Collections.unmodifiableList(found);
  }

  private void pair(Node x, Node y, FieldPath trail) {
    if (a.partners[x.number] == y) {
      return;
    }
    if (!x.type.equals(y.type)) {
      report(trail, "a " + x.type, "a " + y.type);
    } else if (a.partners[x.number] != null || b.partners[y.number] != null) {
      report(trail, identify(a, x, "one"), identify(b, y, "another"));
    } else {
      a.partners[x.number] = y;
      b.partners[y.number] = x;
      a.trails[x.number] = trail;
      b.trails[y.number] = trail;
      (x.form.isOrdered() ? pending : unordered).add(new Pair(x, y, trail));
    }
  }

  private static Object identify(Side side, Node node, String article) {
    FieldPath trail = side.trails[node.number];
    return trail == null ? article + " " + node.type : new SameAs(trail);
  }

  private record SameAs(FieldPath trail) {
    @Override
    public String toString() {
      String path = trail.toString();
      return path.isEmpty() ? "the root" : "the same object as " + path;
    }
  }

  private void compare(Pair pair) {
    Node x = pair.a;
    Node y = pair.b;
    if (isReordered(x, y)) {
      report(pair.trail, "one order", "another order");
      for (int slot = 0; slot < x.size(); slot++) {
        Node item = a.nodes.child(x, slot);
        Node same = item == null ? null : b.nodes.of(item.object);
        if (item != null && same != null) {
          pair(item, same, x.trail(a.nodes.types, pair.trail, slot));
        }
      }
    } else if (x.form == Node.Form.FIELDS || x.form == Node.Form.SEQUENCE) {
      if (x.size() != y.size()) {
        report(pair.trail, "size " + x.size(), "size " + y.size());
      }
      for (int slot = 0; slot < Math.min(x.size(), y.size()); slot++) {
        compareSlots(pair, slot, slot);
      }
    } else {
      compareEntries(pair);
    }
  }

  /** Returns whether two moments of one sequence hold the very same objects in other places. */
  private boolean isReordered(Node x, Node y) {
    if (x.object != y.object || x.form != Node.Form.SEQUENCE || x.size() != y.size()) {
      return false;
    }
    IdentityHashMap<Object, Integer> surplus = new IdentityHashMap<>();
    for (int slot = 0; slot < x.size() && x.kind(slot).isLink(); slot++) {
      if (x.ref(slot) != y.ref(slot)) {
        if (a.nodes.child(x, slot) == null) {
          return false;
        }
        surplus.merge(x.ref(slot), 1, Integer::sum);
        surplus.merge(y.ref(slot), -1, Integer::sum);
      }
    }
    return !surplus.isEmpty() && surplus.values().stream().allMatch(count -> count == 0);
  }

  private void compareEntries(Pair pair) {
    int width = pair.a.form.width();
    int[] matches = EntryMatcher.match(a, pair.a, b, pair.b);
    BitSet matched = new BitSet();
    boolean inOrder = true;
    for (int entry = 0; entry < matches.length; entry++) {
      int slot = entry * width;
      if (matches[entry] < 0) {
        report(
            pair.a.trail(a.nodes.types, pair.trail, slot + width - 1),
            describe(a, pair.a, slot + width - 1),
            "no such entry");
        continue;
      }
      inOrder &= matches[entry] >= matched.length();
      matched.set(matches[entry]);
      for (int half = 0; half < width; half++) {
        compareSlots(pair, slot + half, matches[entry] * width + half);
      }
    }
    for (int entry = matched.nextClearBit(0);
        entry * width < pair.b.size();
        entry = matched.nextClearBit(entry + 1)) {
      int slot = entry * width + width - 1;
      report(
          pair.b.trail(a.nodes.types, pair.trail, slot),
          "no such entry",
          describe(b, pair.b, slot));
    }
    if (!inOrder && pair.a.form.isOrdered()) {
      report(pair.trail, "one order", "another order");
    }
  }

  private void compareSlots(Pair pair, int i, int j) {
    if (pair.a.kind(i) == Kind.SHARED) {
      return;
    }
    Node x = a.nodes.child(pair.a, i);
    Node y = b.nodes.child(pair.b, j);
    if (x != null && y != null) {
      pair(x, y, pair.a.trail(a.nodes.types, pair.trail, i));
    } else if (x != null || y != null || a.digests.leaf(pair.a, i) != b.digests.leaf(pair.b, j)) {
      FieldPath trail = pair.a.trail(a.nodes.types, pair.trail, i);
      boolean references = pair.a.kind(i).isReference();
      Node first = references ? a.nodes.recordOf(pair.a.ref(i)) : null;
      Node second = references ? b.nodes.recordOf(pair.b.ref(j)) : null;
      if (first != null && second != null && first.type.equals(second.type)) {
        pending.add(new Pair(first, second, trail));
      } else {
        report(trail, describe(a, pair.a, i), describe(b, pair.b, j));
      }
    }
  }

  private static @Nullable Object describe(Side side, Node node, int slot) {
    Node child = side.nodes.child(node, slot);
    if (child != null) {
      return "a " + child.type;
    }
    Object value = node.boxed(slot);
    return value instanceof long[] words ? Arrays.toString(words) : value;
  }

  private void report(FieldPath trail, @Nullable Object first, @Nullable Object second) {
    found.add(new FieldDifference(trail, first, second));
  }
}
