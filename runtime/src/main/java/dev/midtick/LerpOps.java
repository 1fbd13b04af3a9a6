package dev.midtick;

import dev.midtick.internal.Schema;

/**
 * All that interpolation needs to know about a state class. The processor generates the
 * implementation; pass it to the loop. An instance belongs to one thread at a time.
 *
 * @param <T> the root of the state
 */
public interface LerpOps<T> {
  /** Returns the generated description of the state. This is for Midtick's own use, and not API. */
  Schema schema();
}
