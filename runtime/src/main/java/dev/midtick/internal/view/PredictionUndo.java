package dev.midtick.internal.view;

import dev.midtick.internal.snapshot.DetachedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;

/** The true state, saved so that a predicted tick can be undone. */
final class PredictionUndo {
  private final SnapshotTaker taker;
  private SavedState latest = new SavedState();
  private SavedState older = new SavedState();

  PredictionUndo(SnapshotTaker taker) {
    this.taker = taker;
  }

  void save(Object state) {
    taker.capture(state, latest);
  }

  /** Saves the state, and returns whether it differs from the one saved before. */
  boolean saveAndCompare(Object state) {
    SavedState next = older;
    taker.capture(state, next, latest);
    older = latest;
    latest = next;
    return older.isEmpty() || !latest.sameAs(older);
  }

  /** Saves, into {@code detached}, the objects that {@code older} holds and the state does not. */
  void saveDetached(SavedState older, DetachedObjects detached) {
    detached.save(older, latest);
  }

  void restore() {
    latest.restore();
  }

  void clear() {
    latest.clear();
    older.clear();
  }
}
