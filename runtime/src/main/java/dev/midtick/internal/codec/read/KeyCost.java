package dev.midtick.internal.codec.read;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.type.AdaptedContainer;
import dev.midtick.internal.type.ContainerShape;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what placing the keys of a hash container will cost, before that is tried. A stranger
 * can choose keys that all collide, or whose hashes take exponential time.
 */
final class KeyCost {
  private static final int FIRST_HASHTABLE_SIZE = 11;

  /** Fewer keys than this cannot cost much, however they collide. */
  private static final int FEW_KEYS = 16;

  /** No comparator that a game combines has more parts, so these are free. */
  private static final int FEW_PARTS = 64;

  private final Load load;
  private final StoredState state;
  private final WorkBudget budget;

  /** By node, how many objects hashing it visits. */
  private final Weights hashing;

  /** By node, how many closures calling it may run. */
  private final Weights calling;

  KeyCost(Load load, WorkBudget budget) {
    this.load = load;
    this.budget = budget;
    state = load.state;
    hashing = new Weights(state, this::hashesContents);
    calling = new Weights(state, this::isImmutableClosure);
  }

  /** Takes the cost of a container from the budget, and throws if that is used up. */
  void charge(int node, ContainerShape shape, @Nullable Object[] items) throws IOException {
    int count = items.length / shape.step();
    String name = state.table(node).name();
    if (name.startsWith("java.util.concurrent.CopyOnWrite")) {
      spend(node, (double) count * count / (shape.isKeyed() ? 2 : 64));
    }
    float parts = calling.of(state.settings(node));
    if (parts > FEW_PARTS && count > 0) {
      spend(node, count * Math.log1p(count) * parts);
    }
    boolean viewHashes = shape.has(Trait.VIEW) && shape.has(Trait.UNORDERED);
    if (shape.has(Trait.HASHED) || viewHashes) {
      int[] hashes = hashes(node, state.items(node), shape.step());
      if (count >= FEW_KEYS && shape.has(Trait.IMMUTABLE)) {
        spend(node, probes(hashes, 2 * count));
      }
      for (int size = FIRST_HASHTABLE_SIZE;
          name.equals("java.util.Hashtable") && size < 3 * count;
          size = 2 * size + 1) {
        spend(
            node,
            pairs(Arrays.stream(hashes).map(hash -> hash & Integer.MAX_VALUE).toArray(), size));
      }
    }
  }

  /** Returns the hashes of every {@code step}th of these nodes, having paid for equal ones. */
  int[] hashes(int container, int[] nodes, int step) throws IOException {
    int[] keys =
        IntStream.range(0, nodes.length / step)
            .map(i -> nodes[i * step])
            .filter(key -> key != 0)
            .toArray();
    double heaviest = 1;
    for (int key : keys) {
      heaviest = Math.max(heaviest, hashing.of(key));
      spend(container, hashing.of(key) - 1);
    }
    if (keys.length < FEW_KEYS) {
      return keys;
    }
    int[] hashes =
        Arrays.stream(keys).map(key -> Objects.hashCode(load.find(key))).sorted().toArray();
    for (int i = 1, run = 0; i < hashes.length; i++) {
      run = hashes[i] == hashes[i - 1] ? run + 1 : 0;
      spend(container, run * heaviest);
    }
    return hashes;
  }

  void spend(int node, double steps) throws IOException {
    if (!budget.spend(steps)) {
      throw load.refusal(
          node,
          "so many of its keys collide, or they nest so deeply, that placing them would take too long."
              + " If the game wrote this file, give the keys a better hashCode.");
    }
  }

  /** Returns how many pairs of keys share a chain. */
  private static double pairs(int[] hashes, int size) {
    int[] counts = new int[size];
    double pairs = 0;
    for (int hash : hashes) {
      pairs += counts[Math.floorMod(hash, size)]++;
    }
    return pairs;
  }

  /** Returns about how many places linear probing passes over. */
  static double probes(int[] hashes, int size) {
    int[] counts = new int[size];
    for (int hash : hashes) {
      counts[Math.floorMod(hash, size)]++;
    }
    double probes = 0;
    for (int place = 0, waiting = 0; place < size || waiting > 0; place++) {
      waiting = Math.max(0, waiting + (place < size ? counts[place] : 0) - 1);
      probes += waiting;
    }
    return probes;
  }

  private boolean isImmutableClosure(int node) {
    return hashesContents(node) && load.find(node) instanceof OpenFields;
  }

  /** Containers and records hash all that they hold. A cycle ends in a stack overflow instead. */
  private boolean hashesContents(int node) {
    if (node == 0 || load.find(node) == null) {
      return false;
    }
    Binding binding = load.bindings.of(node);
    return binding.isImmutable() || binding.shape instanceof AdaptedContainer;
  }
}
