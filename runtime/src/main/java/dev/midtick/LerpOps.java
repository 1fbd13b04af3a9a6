package dev.midtick;

/**
 * All that interpolation needs to know about a state class. The processor generates the
 * implementation; pass it to the loop. An instance belongs to one thread at a time.
 *
 * @param <T> the root of the state
 */
public interface LerpOps<T> {}
