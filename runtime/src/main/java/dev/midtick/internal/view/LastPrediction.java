package dev.midtick.internal.view;

import dev.midtick.internal.snapshot.DetachedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.time.Clock;

/** The prediction behind the last picture, and the way to it from the true state and back. */
final class LastPrediction {
  private final Clock clock;
  private final SnapshotTaker taker;
  private final PredictionUndo undo;
  private final SavedState saved = new SavedState();
  private final DetachedObjects detached = new DetachedObjects();
  private boolean entered;

  /** The number of the tick that it holds a part of, or -1 if it is on a tick boundary. */
  private long begunTick = -1;

  LastPrediction(Clock clock, SnapshotTaker taker, PredictionUndo undo) {
    this.clock = clock;
    this.taker = taker;
    this.undo = undo;
  }

  void save(Object state) {
    taker.capture(state, saved);
    begunTick = clock.phase() > 0 ? clock.ticks() : -1;
  }

  /** Returns whether it holds a part of the tick that is under way. */
  boolean hasBegunThisTick() {
    return begunTick == clock.ticks();
  }

  /** Restores the prediction. The true state must have been saved in this frame. */
  void enter() {
    if (!entered) {
      undo.saveDetached(saved, detached);
      entered = true;
    }
    saved.restore();
  }

  /** Restores the true state if {@link #enter} has left it. */
  void leave() {
    if (entered) {
      restoreTrueState();
    }
  }

  void restoreTrueState() {
    entered = false;
    try {
      undo.restore();
    } finally {
      detached.restore();
    }
  }

  void clear() {
    saved.clear();
    detached.clear();
  }
}
