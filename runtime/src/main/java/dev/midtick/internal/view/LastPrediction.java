package dev.midtick.internal.view;

import dev.midtick.internal.snapshot.DetachedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;

/** The prediction behind the last picture, and the way to it from the true state and back. */
final class LastPrediction {
  private final SnapshotTaker taker;
  private final PredictionUndo undo;
  private final SavedState saved = new SavedState();
  private final DetachedObjects detached = new DetachedObjects();
  private boolean entered;

  LastPrediction(SnapshotTaker taker, PredictionUndo undo) {
    this.taker = taker;
    this.undo = undo;
  }

  void save(Object state) {
    taker.capture(state, saved);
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
