package dev.midtick.internal.view;

/**
 * Runs predicted ticks, each with the input that belongs to its stretch of time. The caller undoes
 * them.
 *
 * @param <T> the root of the state
 */
public interface Predictor<T> {
  /** Ticks from the last tick boundary to now, unless that is no time at all. */
  void predictLeftover(T state);

  /** Ticks from the last tick boundary to the next, as if the keys stayed as they are. */
  void predictWholeTick(T state);

  /** Ticks from the last picture, which was {@code seconds} ago, to now. */
  void predictSincePicture(T state, double seconds);

  /** Returns a number that changes when the input does. */
  long inputVersion();
}
