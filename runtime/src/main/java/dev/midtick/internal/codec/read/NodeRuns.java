package dev.midtick.internal.codec.read;

import dev.midtick.internal.array.IntStack;
import java.util.Arrays;

/** A list of distinct nodes, held as runs of consecutive ones. A file mostly has long runs. */
final class NodeRuns {
  /** The first node of each run, and the one after its last. */
  private final IntStack bounds = new IntStack();

  private int size;

  /** Adds the nodes from {@code first} up to {@code end}. */
  void add(int first, int end) {
    int last = bounds.size() - 1;
    if (last > 0 && bounds.get(last) == first) {
      bounds.set(last, end);
    } else {
      bounds.push(first);
      bounds.push(end);
    }
    size += end - first;
  }

  /** Replaces the nodes with those of another list, which is then empty. */
  void takeFrom(NodeRuns other) {
    clear();
    for (int run = 0; run < other.runs(); run++) {
      add(other.first(run), other.end(run));
    }
    other.clear();
  }

  void clear() {
    bounds.clear();
    size = 0;
  }

  /** Returns the number of nodes. */
  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Returns the number of runs. */
  int runs() {
    return bounds.size() / 2;
  }

  int first(int run) {
    return bounds.get(2 * run);
  }

  int end(int run) {
    return bounds.get(2 * run + 1);
  }

  int[] toArray() {
    int[] nodes = new int[size];
    for (int run = 0, at = 0; run < runs(); run++) {
      for (int node = first(run); node < end(run); node++) {
        nodes[at++] = node;
      }
    }
    return nodes;
  }

  /** Sorts the nodes, which makes the runs as long as they can be. */
  void sort() {
    int[] sorted = new int[bounds.size()];
    int least = Integer.MAX_VALUE;
    int most = 0;
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = bounds.get(i);
      least = Math.min(least, sorted[i]);
      most = Math.max(most, sorted[i]);
    }
    if (most - least == size) {
      sorted = new int[] {least, most};
    }
    // No runs overlap, so their bounds still come in pairs.
    Arrays.sort(sorted);
    clear();
    for (int i = 0; i < sorted.length; i += 2) {
      add(sorted[i], sorted[i + 1]);
    }
  }
}
