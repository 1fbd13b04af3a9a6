package dev.midtick.sample.game;

import java.util.List;

/** A tick's input, cut into short steps. The readers answer for the current step. */
interface Controls {
  /** Nothing moves as far as 9 units in this time, so nothing passes through anything else. */
  float MAX_STEP = 0.01f;

  /** Goes to the first or the next step, and returns false if the tick has no more. */
  boolean nextStep();

  /** Returns the step's length. */
  float seconds();

  float heldSeconds(Action action);

  /** Returns the actions that went down in this step. */
  List<Action> presses();

  float axis(Action action);

  default boolean wasPressed(Action action) {
    return presses().contains(action);
  }

  default boolean isDown(Action action) {
    return heldSeconds(action) > 0 || wasPressed(action);
  }
}
