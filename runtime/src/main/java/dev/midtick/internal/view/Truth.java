package dev.midtick.internal.view;

import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.snapshot.Image;
import dev.midtick.internal.snapshot.Strays;

/** The true state, saved so that a predicted tick can be undone. */
final class Truth {
  private final Camera camera;
  private Image latest = new Image();
  private Image older = new Image();

  Truth(Camera camera) {
    this.camera = camera;
  }

  void save(Object state) {
    camera.capture(state, latest);
  }

  /** Saves the state, and returns whether it differs from the one saved before. */
  boolean saveAndCompare(Object state) {
    Image next = older;
    camera.capture(state, next);
    older = latest;
    latest = next;
    return older.isEmpty() || !latest.sameAs(older);
  }

  /** Saves, into {@code strays}, the objects that {@code older} holds and the state does not. */
  void saveStrays(Image older, Strays strays) {
    strays.save(older, latest);
  }

  void restore() {
    latest.restore();
  }

  void clear() {
    latest.clear();
    older.clear();
  }
}
