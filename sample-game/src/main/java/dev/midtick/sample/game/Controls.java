package dev.midtick.sample.game;

import java.util.List;

/** A tick's input, cut into short steps. The readers answer for the current step. */
interface Controls {
  /** Nothing moves as far as 9 units in this time, so nothing passes through anything else. */
  float MAX_STEP = 0.01f;

  /** Returns whether the tick has more steps. */
  boolean hasStep();

  /** Begins a step where the last one ended, and returns by when in the tick it has to end. */
  float beginStep();

  /** Ends the step then, or earlier for another player's sake. */
  void endStepAt(float time);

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
