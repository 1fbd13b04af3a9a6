package dev.midtick.sample.game;

import dev.midtick.TickInput;
import dev.midtick.TickInput.Event;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tick by its events. A new step begins at each of them, so even a long tick turns, shoots
 * and dashes when the player did, and so does a prediction that runs the tick in parts.
 */
final class EventControls implements Controls {
  private static final List<Action> ACTIONS = List.of(Action.values());

  private final TickInput<Action> input;
  private final float tickLength;
  private final Set<Action> down = EnumSet.noneOf(Action.class);
  private final List<Action> presses = new ArrayList<>();

  /** The event whose axes this step reads, or null for those that the tick ends with. */
  private @Nullable Event<Action> cursor;

  private int nextEvent;
  private float from;
  private float to;

  EventControls(TickInput<Action> input, float tickLength) {
    this.input = input;
    this.tickLength = tickLength;
    // Undoing the events, last first, leaves the keys that were down when the tick began.
    for (Action action : ACTIONS) {
      setDown(action, input.isDownAtEnd(action));
    }
    List<Event<Action>> events = input.events();
    for (int i = events.size() - 1; i >= 0; i--) {
      setDown(events.get(i).action(), !events.get(i).isPress());
    }
  }

  @Override
  public boolean hasStep() {
    // Events at the very end of the tick still get a step, of no length.
    return to != tickLength || nextEvent < input.events().size();
  }

  @Override
  public float beginStep() {
    List<Event<Action>> events = input.events();
    from = to;
    presses.clear();
    Event<Action> click = null;
    while (nextEvent < events.size() && events.get(nextEvent).seconds() <= from) {
      Event<Action> event = events.get(nextEvent++);
      setDown(event.action(), event.isPress());
      if (event.isPress()) {
        presses.add(event.action());
        if (click == null && event.action() == Action.FIRE) {
          click = event;
        }
      }
    }
    Event<Action> coming = nextEvent < events.size() ? events.get(nextEvent) : null;
    cursor = click == null ? coming : click;
    return Math.min(from + MAX_STEP, coming == null ? tickLength : coming.seconds());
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
    return down.contains(action) ? seconds() : 0;
  }

  /** Returns the presses that this step begins with, in order. */
  @Override
  public List<Action> presses() {
    return presses;
  }

  /** Returns where the cursor was at this step's click, or else where it is next known to be. */
  @Override
  public float axis(Action action) {
    return cursor == null ? input.axis(action) : cursor.axis(action);
  }

  private void setDown(Action action, boolean isDown) {
    if (isDown) {
      down.add(action);
    } else {
      down.remove(action);
    }
  }
}
