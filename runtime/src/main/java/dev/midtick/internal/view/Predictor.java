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

  /** Ticks the last prediction of this tick on to now, which is {@code seconds} later. */
  void continuePrediction(T state, double seconds);

  /**
   * Ticks from the last picture, which was {@code seconds} ago, to now, only to see where things
   * would be. It plays no effects: it may cover a part of a real tick that has played them.
   *
   * @param isContinuation whether that picture held a part of the tick under way
   */
  void carryPictureOn(T state, double seconds, boolean isContinuation);

  /** Returns a number that changes when the input does. */
  long inputVersion();

  /** Returns whether input that the last picture may have shown has been dropped. */
  boolean hasDroppedInput();
}
