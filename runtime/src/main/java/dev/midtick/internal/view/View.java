package dev.midtick.internal.view;

import java.util.function.Consumer;

/** One mode's way to make a picture of the state. */
interface View<T> {
  /**
   * Puts the picture into {@code state} and its blended fields into {@link PoseHistory#shown},
   * calls {@code draw}, and puts the true state back. If it throws before it draws, the caller must
   * call {@link #forget}.
   *
   * @param elapsed the game seconds since the last picture
   */
  void render(T state, double elapsed, Consumer<? super T> draw);

  /** Returns how many seconds the picture is behind the clock. */
  default double lag() {
    return 0;
  }

  /** Returns false if the picture is meant to move in jumps. */
  default boolean isSmooth() {
    return true;
  }

  /** Returns whether the view hides any change of the true state by itself. */
  default boolean isCorrected() {
    return false;
  }

  /** Makes the next picture independent of the earlier ones. Keeps the buffers. */
  default void forget() {}

  /** Lets go of the buffers and of the objects in them. Follows {@link #forget}. */
  default void release() {}
}
