package dev.midtick;

/**
 * The game's logic: one step of it.
 *
 * @param <T> the root of the state
 */
@FunctionalInterface
public interface Simulation<T> {
  /**
   * Advances {@code state} by {@code tick.dt()} seconds. The loop also calls this for predictions
   * that it then undoes, so guard sounds and the like with {@link Tick#effectsAllowed()}.
   */
  void tick(T state, Tick tick);
}
