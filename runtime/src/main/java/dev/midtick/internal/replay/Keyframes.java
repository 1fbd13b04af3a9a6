package dev.midtick.internal.replay;

import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.time.Clock;
import java.util.ArrayList;
import java.util.List;

/**
 * Evenly spaced moments of a playback that a seek can start from, taken as it first passes them.
 * Each shares with the one before it whatever has not changed.
 */
final class Keyframes {
  private static final int CAPACITY = 32;
  private static final int CLOSEST = 60;

  private final Engine<?> engine;
  private final Timeline timeline;
  private final int spacing;
  private final List<Keyframe> frames = new ArrayList<>();

  /** The state, the clock and the cursor before one tick. */
  record Keyframe(SavedState state, Clock.Mark clock, Cursor cursor) {}

  Keyframes(Engine<?> engine, Timeline timeline) {
    this.engine = engine;
    this.timeline = timeline;
    spacing = Math.max(CLOSEST, timeline.tickCount() / CAPACITY + 1);
  }

  /** Takes a keyframe if the next one belongs where {@code cursor} is. */
  void offer(Cursor cursor) {
    if (cursor.position() == frames.size() * spacing) {
      Keyframe frame = new Keyframe(new SavedState(), new Clock.Mark(), new Cursor(timeline));
      SavedState last = frames.isEmpty() ? null : frames.get(frames.size() - 1).state();
      engine.taker().capture(engine.state(), frame.state(), last);
      engine.clock().save(frame.clock());
      frame.cursor().set(cursor);
      frames.add(frame);
    }
  }

  /** Returns the last keyframe at or before {@code position}. */
  Keyframe upTo(int position) {
    return frames.get(Math.min(position / spacing, frames.size() - 1));
  }

  void clear() {
    frames.forEach(frame -> frame.state().clear());
    frames.clear();
  }
}
