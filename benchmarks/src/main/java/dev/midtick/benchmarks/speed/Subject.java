package dev.midtick.benchmarks.speed;

import dev.midtick.StateOps;
import dev.midtick.benchmarks.state.Scene;
import java.util.function.Supplier;

/**
 * A live state, with the means to make more like it.
 *
 * @param <T> the root of the state
 */
public final class Subject<T extends Scene<T>> {
  private final StateOps<T> ops;
  private final Supplier<T> factory;
  private final boolean churns;
  private final T state;

  Subject(StateOps<T> ops, Supplier<T> factory, boolean churns) {
    this.ops = ops;
    this.factory = factory;
    this.churns = churns;
    state = factory.get();
  }

  /** Returns the generated operations. */
  public StateOps<T> ops() {
    return ops;
  }

  /** Returns the live state. */
  public T state() {
    return state;
  }

  /** Runs one tick on the live state. */
  public void tick() {
    state.move();
    if (churns) {
      state.churn();
    }
  }

  /** Returns a separate state, as the live one was before its first tick. */
  T fresh() {
    return factory.get();
  }
}
