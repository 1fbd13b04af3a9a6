package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;

/**
 * Hides a wrong prediction in the render tick modes. The state last shown is ticked on by the frame
 * time, and its blended fields move part of the way to the new prediction. While predictions are
 * right the two agree, so it adds no lag.
 */
final class Correction<T> {
  /** After this many time constants, under 0.1% of the old picture would be left. */
  static final int TIME_CONSTANTS = 7;

  private final double seconds;
  private final LastPrediction last;
  private final PoseHistory poses;
  private final Predictor<T> predictor;
  private final Pose carried;
  private final Pose scratch;

  /**
   * The prediction behind the last picture. Writing it takes the correction out of a vector that
   * only the prediction holds, such as a level's waypoint, which restoring the true state misses.
   */
  private final Pose uncorrected;

  private boolean hasPicture;
  private boolean carrying;
  private boolean mustUndo;

  /** Whether the last picture was other than its prediction. */
  private boolean corrected;

  /** Takes the time constant in seconds, or 0 to show each prediction as it is. */
  Correction(double seconds, LastPrediction last, PoseHistory poses, Predictor<T> predictor) {
    this.seconds = seconds;
    this.last = last;
    this.poses = poses;
    this.predictor = predictor;
    carried = poses.newPose();
    scratch = poses.newPose();
    uncorrected = poses.newPose();
  }

  /** Returns whether pictures are corrected, for which each prediction must be saved. */
  boolean isOn() {
    return seconds != 0;
  }

  /**
   * Works out where the last picture would be by now. Takes the saved true state, and may leave
   * {@link LastPrediction} entered.
   *
   * @param changed whether the true state may differ from that of the last picture
   */
  void carryOn(T state, double elapsed, boolean changed) {
    if (!isOn()) {
      return;
    }
    if (changed || !hasPicture) {
      poses.trackSpawns(state);
    }
    carrying = hasPicture && elapsed < TIME_CONSTANTS * seconds;
    if (carrying && elapsed == 0) {
      carried.set(poses.shown);
    } else if (carrying) {
      enterLastPicture();
      predictor.carryPictureOn(state, elapsed, last.hasBegunThisTick());
      carried.read();
      if (poses.comparer.sameObjects(carried, poses.shown)
          && poses.comparer.sameGenerations(carried, poses.shown)) {
        // An unused pose would keep dead objects alive.
        scratch.clear();
      } else {
        // Keeps only the objects that were in the picture: a new one is drawn where it is.
        scratch.set(carried);
        carried.blend(scratch, poses.shown, 0);
      }
    }
  }

  /**
   * Stands for {@link #carryOn} where the new prediction is the last one ticked on by the frame
   * time. If the last picture was its prediction, the new one then is too.
   */
  void carryOnWithPrediction(T state, double elapsed) {
    if (corrected || !hasPicture) {
      carryOn(state, elapsed, /* changed= */ false);
    } else {
      carrying = false;
    }
  }

  /** The last picture is its prediction with the shown pose written over it. */
  private void enterLastPicture() {
    last.enter();
    if (!corrected) {
      return;
    }
    if (poses.comparer.sameObjects(poses.shown, poses.live)) {
      poses.shown.write();
      return;
    }
    // The shown pose itself would write to objects and vectors that nothing puts back.
    scratch.read();
    scratch.blend(poses.shown, scratch, 0);
    scratch.write();
  }

  /** Turns the new prediction, which the state holds, into the picture. */
  void apply(double elapsed) {
    Pose shown = poses.shown;
    shown.read();
    hasPicture = true;
    corrected =
        carrying
            && !(poses.comparer.sameObjects(carried, shown)
                && poses.comparer.sameButForRounding(carried, shown));
    if (!corrected) {
      uncorrected.clear();
    } else {
      if (poses.comparer.sameObjects(shown, poses.live)) {
        uncorrected.clear();
      } else {
        uncorrected.set(shown);
        mustUndo = true;
      }
      poses.cut(carried, shown);
      shown.blend(carried, shown, (float) -Math.expm1(-elapsed / seconds));
      shown.write();
    }
  }

  /** Takes back what {@link #apply} wrote. Call it before restoring the true state. */
  void undo() {
    if (mustUndo) {
      mustUndo = false;
      uncorrected.write();
    }
  }

  void forget() {
    hasPicture = false;
  }

  void release() {
    carried.clear();
    scratch.clear();
    uncorrected.clear();
  }
}
