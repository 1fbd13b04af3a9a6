package dev.midtick.internal.compare;

import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.track.Identity;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Pairs the entries of two maps or sets by their keys, from the surest likeness to the weakest. */
final class EntryMatcher {
  private static final int DEEP = 3;

  private final int width;
  private final int[] matches;
  private final int otherCount;
  private final BitSet taken = new BitSet();

  private EntryMatcher(int width, int size, int otherSize) {
    this.width = width;
    matches = new int[size / width];
    otherCount = otherSize / width;
    Arrays.fill(matches, -1);
  }

  /** Returns, for each entry of {@code x}, the number of its entry in {@code y}, or -1. */
  static int[] match(DiffSide a, int x, DiffSide b, int y) {
    int width = a.view.type(x).form().width();
    EntryMatcher matcher = new EntryMatcher(width, a.view.size(x), b.view.size(y));
    matcher.round(
        slot -> nodeOrNull(a.partners[a.view.child(x, slot)]),
        slot -> nodeOrNull(b.view.child(y, slot)));
    matcher.round(slot -> objectOf(a, x, slot), slot -> objectOf(b, y, slot));
    matcher.round(slot -> matcher.entry(a, x, slot), slot -> matcher.entry(b, y, slot));
    matcher.round(slot -> a.hashes.slot(x, slot, DEEP), slot -> b.hashes.slot(y, slot, DEEP));
    matcher.round(slot -> a.hashes.slot(x, slot, 0), slot -> b.hashes.slot(y, slot, 0));
    matcher.round(slot -> typeOf(a, x, slot), slot -> typeOf(b, y, slot));
    return matcher.matches;
  }

  private static @Nullable Object nodeOrNull(int node) {
    return node == 0 ? null : node;
  }

  private static @Nullable Object objectOf(DiffSide side, int node, int slot) {
    Object key = side.view.child(node, slot) == 0 ? null : side.view.value(node, slot);
    return key == null ? null : new Identity(key);
  }

  private Object entry(DiffSide side, int node, int slot) {
    return Hashes.mix(
        side.hashes.slot(node, slot, DEEP), side.hashes.slot(node, slot + width - 1, DEEP));
  }

  private static @Nullable Object typeOf(DiffSide side, int node, int slot) {
    int key = side.view.child(node, slot);
    return key == 0 ? null : side.typeName(key);
  }

  /** Pairs the unpaired entries whose likenesses are equal and not null. */
  private void round(IntFunction<@Nullable Object> first, IntFunction<@Nullable Object> second) {
    Map<Object, Deque<Integer>> waiting = new HashMap<>();
    for (int entry = taken.nextClearBit(0);
        entry < otherCount;
        entry = taken.nextClearBit(entry + 1)) {
      Object likeness = second.apply(entry * width);
      if (likeness != null) {
        waiting.computeIfAbsent(likeness, unused -> new ArrayDeque<>()).add(entry);
      }
    }
    for (int entry = 0; entry < matches.length; entry++) {
      Deque<Integer> candidates =
          matches[entry] < 0 ? waiting.get(first.apply(entry * width)) : null;
      if (candidates != null && !candidates.isEmpty()) {
        matches[entry] = candidates.remove();
        taken.set(matches[entry]);
      }
    }
  }
}
