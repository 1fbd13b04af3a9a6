package dev.midtick.sample.game;

import dev.midtick.TickInput;

/**
 * A tick's input as one step of that tick sees it.
 *
 * <p>The tick knows for how long each key was held. A key pressed during the tick is taken to be
 * held at its end, and any other at its start, so even a long tick turns corners where the player
 * did.
 */
final class Controls {
  private final TickInput<Action> input;
  private float tickLength;
  private float from;
  private float to;

  Controls(TickInput<Action> input) {
    this.input = input;
  }

  /** Selects the step between two times, in seconds from the start of the tick. */
  void select(float from, float to, float tickLength) {
    this.from = from;
    this.to = to;
    this.tickLength = tickLength;
  }

  float heldSeconds(Action action) {
    float start = downAt(action);
    return Math.max(0, Math.min(to, start + input.heldSeconds(action)) - Math.max(from, start));
  }

  boolean wasPressed(Action action) {
    float start = downAt(action);
    return input.wasPressed(action) && start >= from && (start < to || to == tickLength);
  }

  boolean isDown(Action action) {
    return heldSeconds(action) > 0 || wasPressed(action);
  }

  float axis(Action action) {
    return input.axis(action);
  }

  private float downAt(Action action) {
    return input.wasPressed(action) ? Math.max(0, tickLength - input.heldSeconds(action)) : 0;
  }
}
