package dev.midtick.internal.compare;

import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.TypeInfo;
import dev.midtick.internal.track.FieldPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Walks two saved states side by side, nearest to the root first, and lists where they differ. */
public final class Differ {
  private final DiffSide a;
  private final DiffSide b;
  private final boolean comparesShared;
  private final List<FieldDifference> found = new ArrayList<>();
  private final List<FieldDifference> otherShared = new ArrayList<>();
  private final Deque<Pair> pending = new ArrayDeque<>();

  /** Unordered containers wait, so that most of their members are paired by then. */
  private final Deque<Pair> unordered = new ArrayDeque<>();

  private boolean pairedByLikeness;

  private record Pair(int x, int y, FieldPath path) {}

  private Differ(SavedState first, SavedState second, boolean comparesShared) {
    this.comparesShared = comparesShared;
    a = new DiffSide(first);
    b = new DiffSide(second);
  }

  /** Returns the differences between two states of one class. */
  public static List<FieldDifference> diff(SavedState first, SavedState second) {
    return new Differ(first, second, false).run();
  }

  /** Does the same for two moments of one state, and adds where it has another shared object. */
  public static List<FieldDifference> diffWithShared(SavedState first, SavedState second) {
    return new Differ(first, second, true).run();
  }

  private List<FieldDifference> run() {
    for (int i = 0; i < a.view.rootCount(); i++) {
      pair(a.view.root(i), b.view.root(i), a.view.rootPath(i));
    }
    while (!pending.isEmpty() || !unordered.isEmpty()) {
      compare(pending.isEmpty() ? unordered.remove() : pending.remove());
    }
    // Look-alike keys can be paired wrongly, and then differ in equal states. The checksum pairs
    // none.
    if (pairedByLikeness && !found.isEmpty() && Checksum.of(a.hashes) == Checksum.of(b.hashes)) {
      found.clear();
    }
    found.addAll(otherShared);
    return Collections.unmodifiableList(found);
  }

  private void pair(int x, int y, FieldPath path) {
    if (a.partners[x] == y) {
      return;
    }
    if (!a.typeName(x).equals(b.typeName(y))) {
      report(path, "a " + a.typeName(x), "a " + b.typeName(y));
    } else if (a.partners[x] != 0 || b.partners[y] != 0) {
      report(path, a.identify(x, "one"), b.identify(y, "another"));
    } else {
      a.partners[x] = y;
      b.partners[y] = x;
      a.paths[x] = path;
      b.paths[y] = path;
      (a.view.type(x).form().isOrdered() ? pending : unordered).add(new Pair(x, y, path));
    }
  }

  private void compare(Pair pair) {
    TypeInfo.Form form = a.view.type(pair.x).form();
    int first = a.view.size(pair.x);
    int second = b.view.size(pair.y);
    if (!form.isOrdered() || form.width() == 2) {
      compareEntries(pair, form);
    } else if (form == TypeInfo.Form.SEQUENCE && first == second && isReordered(pair)) {
      report(pair.path, "one order", "another order");
      pairByIdentity(pair);
    } else {
      if (first != second) {
        report(pair.path, "size " + first, "size " + second);
      }
      for (int slot = 0; slot < Math.min(first, second); slot++) {
        compareSlots(pair, slot, slot);
      }
    }
  }

  /** Returns whether two moments of one sequence hold the very same objects in other places. */
  private boolean isReordered(Pair pair) {
    Object sequence = a.view.object(pair.x);
    if (sequence == null || sequence != b.view.object(pair.y)) {
      return false;
    }
    IdentityHashMap<@Nullable Object, Integer> surplus = new IdentityHashMap<>();
    for (int slot = 0; slot < a.view.size(pair.x); slot++) {
      Object first = a.view.value(pair.x, slot);
      Object second = b.view.value(pair.y, slot);
      if (first != second) {
        if (a.view.child(pair.x, slot) == 0) {
          return false;
        }
        surplus.merge(first, 1, Integer::sum);
        surplus.merge(second, -1, Integer::sum);
      }
    }
    return !surplus.isEmpty() && surplus.values().stream().allMatch(count -> count == 0);
  }

  private void pairByIdentity(Pair pair) {
    IdentityHashMap<@Nullable Object, Integer> nodes = new IdentityHashMap<>();
    for (int slot = 0; slot < b.view.size(pair.y); slot++) {
      nodes.put(b.view.value(pair.y, slot), b.view.child(pair.y, slot));
    }
    for (int slot = 0; slot < a.view.size(pair.x); slot++) {
      int item = a.view.child(pair.x, slot);
      if (item != 0) {
        pair(item, Objects.requireNonNull(nodes.get(a.view.object(item))), pathOf(pair, slot));
      }
    }
  }

  private void compareEntries(Pair pair, TypeInfo.Form form) {
    int width = form.width();
    pairedByLikeness = true;
    int[] matches = EntryMatcher.match(a, pair.x, b, pair.y);
    BitSet matched = new BitSet();
    boolean inOrder = true;
    for (int entry = 0; entry < matches.length; entry++) {
      int slot = entry * width;
      int last = slot + width - 1;

      if (matches[entry] < 0) {
        report(pathOf(pair, last), a.describe(pair.x, last), "no such entry");
        continue;
      }
      inOrder &= matches[entry] >= matched.length();
      matched.set(matches[entry]);
      for (int half = 0; half < width; half++) {
        compareSlots(pair, slot + half, matches[entry] * width + half);
      }
    }
    for (int entry = matched.nextClearBit(0);
        entry * width < b.view.size(pair.y);
        entry = matched.nextClearBit(entry + 1)) {
      int last = entry * width + width - 1;
      report(b.view.path(pair.path, pair.y, last), "no such entry", b.describe(pair.y, last));
    }
    if (!inOrder && form.isOrdered()) {
      report(pair.path, "one order", "another order");
    }
  }

  private void compareSlots(Pair pair, int i, int j) {
    if (comparesShared && a.isShared(pair.x, i) && b.isShared(pair.y, j)) {
      compareShared(pair, i, j);
      return;
    } else if (!a.view.type(pair.x).isCompared(i)) {
      return;
    }
    int x = a.view.child(pair.x, i);
    int y = b.view.child(pair.y, j);
    if (x != 0 && y != 0) {
      pair(x, y, pathOf(pair, i));
    } else if (x != 0 || y != 0 || a.hashes.leaf(pair.x, i) != b.hashes.leaf(pair.y, j)) {
      int first = a.view.fieldsOf(a.view.boxed(pair.x, i));
      int second = b.view.fieldsOf(b.view.boxed(pair.y, j));
      if (first != 0 && second != 0 && a.typeName(first).equals(b.typeName(second))) {
        pending.add(new Pair(first, second, pathOf(pair, i)));
      } else {
        report(pathOf(pair, i), a.describe(pair.x, i), b.describe(pair.y, j));
      }
    }
  }

  private void compareShared(Pair pair, int i, int j) {
    Object first = a.view.value(pair.x, i);
    Object second = b.view.value(pair.y, j);
    if (first != second) {
      String one = first == null ? null : "a shared object";
      String other = second == null ? null : first == null ? "a shared object" : "another";
      otherShared.add(new FieldDifference(pathOf(pair, i), one, other));
    }
  }

  private FieldPath pathOf(Pair pair, int slot) {
    return a.view.path(pair.path, pair.x, slot);
  }

  private void report(FieldPath path, @Nullable Object first, @Nullable Object second) {
    found.add(new FieldDifference(path, first, second));
  }
}
