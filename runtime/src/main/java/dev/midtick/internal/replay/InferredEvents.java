package dev.midtick.internal.replay;

import dev.midtick.internal.input.EventLog;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.time.Clock;
import java.util.stream.IntStream;

/**
 * Makes up the events of a tick from a version 1 file, which has only counts and held times. Each
 * action's last change is timed to give its held time, and its earlier ones come at the start.
 */
final class InferredEvents {
  private InferredEvents() {}

  /** Adds the events to a frame of a whole tick that has none. */
  static void addTo(InputFrame frame) {
    EventLog events = frame.events();
    boolean any = false;
    for (int action = 0; action < frame.size(); action++) {
      int changes = changes(frame, action);
      any |= changes > 0;
      for (int left = changes - 1; left > 0 && events.size() < EventLog.CAPACITY; left--) {
        events.add(action, frame.isDownAtEnd(action) == (left % 2 == 0), 0);
      }
    }
    if (any) {
      IntStream.range(0, frame.size())
          .filter(action -> changes(frame, action) > 0)
          .mapToLong(action -> lastTime(frame, action) << Integer.SIZE | action)
          .sorted()
          .forEachOrdered(
              last -> events.add((int) last, frame.isDownAtEnd((int) last), last >> Integer.SIZE));
    }
  }

  private static int changes(InputFrame frame, int action) {
    return frame.presses(action) + frame.releases(action);
  }

  private static long lastTime(InputFrame frame, int action) {
    double share = (double) frame.heldSeconds(action) / frame.secondsOf(Clock.TICK);
    return Math.round(Clock.TICK * (frame.isDownAtEnd(action) ? 1 - share : share));
  }
}
