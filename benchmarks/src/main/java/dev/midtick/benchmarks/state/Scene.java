package dev.midtick.benchmarks.state;

import java.io.Serializable;

/**
 * A game state with its hand-written peers. All numbers are multiples of a small power of two, so
 * that every correct blend at one half gives the same bits.
 *
 * @param <T> the class itself
 */
public interface Scene<T extends Scene<T>> extends Serializable {
  /** Moves everything, and keeps the shape. */
  void move();

  /** Removes one entity in a hundred from mid-list and spawns as many, if the scene can. */
  default void churn() {}

  /** Makes this equal to {@code source}, reusing its own objects. */
  void set(T source);

  /** Returns an equal state made of new objects, as a hand-written deep {@code clone()} does. */
  T deepClone();

  /** Makes this equal to {@code to}, with positions and headings blended from {@code from}. */
  void lerp(T from, T to, float alpha);

  /** Returns a hash of all state. It is written by hand, so that Midtick does not judge itself. */
  long digest();

  /** Returns how many bytes the values take, at four for a reference between entities. */
  int valueBytes();
}
