package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.blend.PoseOffsets;

/**
 * Hides a match's rollback. Each number that it changed in the picture is drawn where it was, by an
 * offset that fades. All other numbers are drawn as ever, so the local player feels no lag.
 */
final class RollbackSmoother {
  private final PoseHistory poses;
  private final double seconds;
  private final PoseOffsets offsets;
  private final Pose before;
  private final Pose eased;

  /** How long the offsets still matter. */
  private double secondsLeft;

  /** Takes the time constant in seconds, or 0 to show each rollback as it is. */
  RollbackSmoother(PoseHistory poses, double seconds) {
    this.poses = poses;
    this.seconds = seconds;
    offsets = poses.newOffsets();
    before = poses.newPose();
    eased = poses.newPose();
  }

  boolean isOn() {
    return seconds > 0;
  }

  /** Notes the view's picture. */
  void beforeRollback() {
    before.set(poses.shown);
  }

  /** Takes the view's new picture of the same moment. */
  void afterRollback() {
    poses.cut(before, poses.shown);
    if (offsets.add(before, poses.shown)) {
      secondsLeft = Correction.TIME_CONSTANTS * seconds;
    }
  }

  boolean isActive() {
    return secondsLeft > 0;
  }

  /** Writes {@code picture} with what is left of the offsets after {@code elapsed} seconds. */
  void apply(Pose picture, double elapsed) {
    secondsLeft -= elapsed;
    if (secondsLeft <= 0) {
      cancel();
    } else {
      eased.set(picture);
      offsets.fadeAndAddTo(eased, Math.exp(-elapsed / seconds));
      eased.write();
    }
  }

  void cancel() {
    secondsLeft = 0;
    offsets.clear();
    before.clear();
    eased.clear();
  }
}
