package dev.midtick.sample.game;

import dev.midtick.TickInput;
import java.util.Arrays;
import java.util.List;

/**
 * How version 1 of the rules reads a tick, which its replays depend on to the last bit.
 *
 * <p>It knows only for how long each key was held. A key pressed during the tick is taken to be
 * held at its end, and any other at its start.
 */
final class HeldTimeControls implements Controls {
  private final TickInput<Action> input;
  private final float tickLength;
  private float from;
  private float to;

  HeldTimeControls(TickInput<Action> input, float tickLength) {
    this.input = input;
    this.tickLength = tickLength;
  }

  @Override
  public boolean hasStep() {
    return to < tickLength;
  }

  @Override
  public float beginStep() {
    from = to;
    return Math.min(tickLength, from + MAX_STEP);
  }

  @Override
  public void endStepAt(float time) {
    to = time;
  }

  @Override
  public float seconds() {
    return to - from;
  }

  @Override
  public float heldSeconds(Action action) {
    float start = downAt(action);
    return Math.max(0, Math.min(to, start + input.heldSeconds(action)) - Math.max(from, start));
  }

  @Override
  public List<Action> presses() {
    return Arrays.stream(Action.values()).filter(this::wasPressed).toList();
  }

  @Override
  public boolean wasPressed(Action action) {
    float start = downAt(action);
    return input.wasPressed(action) && start >= from && (start < to || to == tickLength);
  }

  @Override
  public float axis(Action action) {
    return input.axis(action);
  }

  private float downAt(Action action) {
    return input.wasPressed(action) ? Math.max(0, tickLength - input.heldSeconds(action)) : 0;
  }
}
