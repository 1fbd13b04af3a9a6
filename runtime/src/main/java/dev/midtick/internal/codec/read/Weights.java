package dev.midtick.internal.codec.read;

import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.codec.file.StoredState;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Counts the visits of a walk that enters some nodes, and does so once for each way to them. */
final class Weights {
  private final StoredState state;
  private final IntPredicate isEntered;
  private float[] weights = {};

  Weights(StoredState state, IntPredicate isEntered) {
    this.state = state;
    this.isEntered = isEntered;
  }

  float of(int key) {
    if (!isEntered.test(key)) {
      return 1;
    } else if (weights.length < state.limit()) {
      weights = Arrays.copyOf(weights, Refs.grow(weights.length, state.limit()));
    }
    IntStack steps = new IntStack();
    for (steps.push(key); !steps.isEmpty(); ) {
      int node = steps.pop();
      if (node < 0) {
        state
            .table(-node)
            .forEachChild(state.row(-node), child -> weights[-node] += Math.max(1, weights[child]));
      } else if (weights[node] == 0 && isEntered.test(node)) {
        weights[node] = 1;
        steps.push(-node);
        state.table(node).forEachChild(state.row(node), steps::push);
      }
    }
    return weights[key];
  }
}
