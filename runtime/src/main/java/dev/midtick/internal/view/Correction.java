package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.snapshot.Image;
import dev.midtick.internal.snapshot.Strays;

/**
 * Hides a wrong prediction in the render tick modes. The state last shown is ticked on by the frame
 * time, and its blended fields move part of the way to the new prediction. While predictions are
 * right the two agree, so it adds no lag.
 */
final class Correction<T> {
  /** After this many time constants, under 0.1% of the old picture would be left. */
  private static final int TIME_CONSTANTS = 7;

  private final double seconds;
  private final Camera camera;
  private final Truth truth;
  private final Blends blends;
  private final Predictor<T> predictor;
  private final Image lastShown = new Image();
  private final Strays strays = new Strays();
  private final Pose carried;
  private final Pose scratch;

  /**
   * The prediction behind the last picture. Writing it takes the correction out of a vector that
   * only the prediction holds, such as a level's waypoint, which restoring the true state misses.
   */
  private final Pose uncorrected;

  private boolean hasLastShown;
  private boolean carrying;
  private boolean applied;

  /** Takes the time constant in seconds, or 0 to show each prediction as it is. */
  Correction(double seconds, Camera camera, Truth truth, Blends blends, Predictor<T> predictor) {
    this.seconds = seconds;
    this.camera = camera;
    this.truth = truth;
    this.blends = blends;
    this.predictor = predictor;
    carried = blends.newPose();
    scratch = blends.newPose();
    uncorrected = blends.newPose();
  }

  /** Works out where the last picture would be by now. Takes and leaves the saved true state. */
  void carryOn(T state, double elapsed) {
    if (seconds == 0) {
      return;
    }
    carrying = hasLastShown && elapsed < TIME_CONSTANTS * seconds;
    if (carrying && elapsed == 0) {
      carried.set(blends.shown);
    } else if (carrying) {
      truth.saveStrays(lastShown, strays);
      try {
        lastShown.restore();
        predictor.predictSincePicture(state, elapsed);
        scratch.read();
      } finally {
        truth.restore();
        strays.restore();
      }
      // Keeps only the objects that were in the picture: a new one is drawn where it is.
      carried.blend(scratch, blends.shown, 0);
    }
    blends.trackSpawns(state);
  }

  /** Turns the new prediction, which is in {@code state}, into the picture. */
  void apply(T state, double elapsed) {
    Pose shown = blends.shown;
    shown.read();
    if (seconds == 0) {
      return;
    }
    if (carrying) {
      uncorrected.set(shown);
      applied = true;
      blends.cut(carried, shown);
      shown.blend(carried, shown, (float) -Math.expm1(-elapsed / seconds));
      shown.write();
    }
    camera.capture(state, lastShown);
    hasLastShown = true;
  }

  /** Takes back what {@link #apply} wrote. Call it before restoring the true state. */
  void undo() {
    if (applied) {
      applied = false;
      uncorrected.write();
    }
  }

  void forget() {
    hasLastShown = false;
  }

  void release() {
    lastShown.clear();
    strays.clear();
    carried.clear();
    scratch.clear();
    uncorrected.clear();
  }
}
