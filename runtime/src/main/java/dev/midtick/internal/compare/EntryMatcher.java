package dev.midtick.internal.compare;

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

  private EntryMatcher(Node x, Node y) {
    width = x.form.width();
    matches = new int[x.size() / width];
    otherCount = y.size() / width;
    Arrays.fill(matches, -1);
  }

  /** Returns, for each entry of {@code x}, the number of its entry in {@code y}, or -1. */
  static int[] match(Differ.Side a, Node x, Differ.Side b, Node y) {
    EntryMatcher matcher = new EntryMatcher(x, y);
    matcher.round(slot -> partner(a, x, slot), slot -> b.nodes.child(y, slot));
    matcher.round(slot -> objectOf(a, x, slot), slot -> objectOf(b, y, slot));
    matcher.round(slot -> entry(a, x, slot), slot -> entry(b, y, slot));
    matcher.round(slot -> a.digests.slot(x, slot, DEEP), slot -> b.digests.slot(y, slot, DEEP));
    matcher.round(slot -> a.digests.slot(x, slot, 0), slot -> b.digests.slot(y, slot, 0));
    matcher.round(slot -> typeOf(a, x, slot), slot -> typeOf(b, y, slot));
    return matcher.matches;
  }

  private static @Nullable Object partner(Differ.Side side, Node node, int slot) {
    Node key = side.nodes.child(node, slot);
    return key == null ? null : side.partners[key.number];
  }

  private static @Nullable Object objectOf(Differ.Side side, Node node, int slot) {
    Node key = side.nodes.child(node, slot);
    return key == null ? null : new Identity(key.object);
  }

  private static Object entry(Differ.Side side, Node node, int slot) {
    return Digests.mix(
        side.digests.slot(node, slot, DEEP),
        side.digests.slot(node, slot + node.form.width() - 1, DEEP));
  }

  private static @Nullable Object typeOf(Differ.Side side, Node node, int slot) {
    Node key = side.nodes.child(node, slot);
    return key == null ? null : key.type;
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
