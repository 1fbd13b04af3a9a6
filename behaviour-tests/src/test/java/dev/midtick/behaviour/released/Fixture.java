package dev.midtick.behaviour.released;

import dev.midtick.StateOps;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A state that can be built any number of times, and a change to it. */
record Fixture<T>(String name, StateOps<T> ops, Supplier<T> create, Consumer<T> change) {
  T changed() {
    T state = create.get();
    change.accept(state);
    return state;
  }

  @Override
  public String toString() {
    return name;
  }
}
