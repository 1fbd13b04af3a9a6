package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.snapshot.DetachedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;

/**
 * Hides a wrong prediction in the render tick modes. The state last shown is ticked on by the frame
 * time, and its blended fields move part of the way to the new prediction. While predictions are
 * right the two agree, so it adds no lag.
 */
final class Correction<T> {
  /** After this many time constants, under 0.1% of the old picture would be left. */
  private static final int TIME_CONSTANTS = 7;

  private final double seconds;
  private final SnapshotTaker taker;
  private final PredictionUndo undo;
  private final PoseHistory poses;
  private final Predictor<T> predictor;
  private final SavedState lastShown = new SavedState();
  private final DetachedObjects detached = new DetachedObjects();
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
  Correction(
      double seconds,
      SnapshotTaker taker,
      PredictionUndo undo,
      PoseHistory poses,
      Predictor<T> predictor) {
    this.seconds = seconds;
    this.taker = taker;
    this.undo = undo;
    this.poses = poses;
    this.predictor = predictor;
    carried = poses.newPose();
    scratch = poses.newPose();
    uncorrected = poses.newPose();
  }

  /** Works out where the last picture would be by now. Takes and leaves the saved true state. */
  void carryOn(T state, double elapsed) {
    if (seconds == 0) {
      return;
    }
    carrying = hasLastShown && elapsed < TIME_CONSTANTS * seconds;
    if (carrying && elapsed == 0) {
      carried.set(poses.shown);
    } else if (carrying) {
      undo.saveDetached(lastShown, detached);
      try {
        lastShown.restore();
        predictor.predictSincePicture(state, elapsed);
        scratch.read();
      } finally {
        undo.restore();
        detached.restore();
      }
      // Keeps only the objects that were in the picture: a new one is drawn where it is.
      carried.blend(scratch, poses.shown, 0);
    }
    poses.trackSpawns(state);
  }

  /** Turns the new prediction, which is in {@code state}, into the picture. */
  void apply(T state, double elapsed) {
    Pose shown = poses.shown;
    shown.read();
    if (seconds == 0) {
      return;
    }
    if (carrying) {
      uncorrected.set(shown);
      applied = true;
      poses.cut(carried, shown);
      shown.blend(carried, shown, (float) -Math.expm1(-elapsed / seconds));
      shown.write();
    }
    taker.capture(state, lastShown);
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
    detached.clear();
    carried.clear();
    scratch.clear();
    uncorrected.clear();
  }
}
