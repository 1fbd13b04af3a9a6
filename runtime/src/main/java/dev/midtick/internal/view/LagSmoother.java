package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;

/**
 * Keeps motion steady when the picture's lag changes: at a change of mode, or of tick rate while
 * interpolating. Where the new picture is behind the last one, the blended fields wait for it;
 * where it is ahead, they catch up at double speed. Either takes as long as the change in lag.
 */
final class LagSmoother {
  private static final double TOP_SPEED = 2;

  /** Seconds. Differences below this are rounding. */
  private static final double EPSILON = 1e-8;

  private final PoseHistory poses;
  private final Pose held;
  private final Pose eased;
  private boolean active;
  private double lag;
  private float weight;

  LagSmoother(PoseHistory poses) {
    this.poses = poses;
    held = poses.newPose();
    eased = poses.newPose();
  }

  /**
   * Decides on the next picture. Call it while {@link PoseHistory#shown} still holds the last one.
   */
  void plan(View<?> view, boolean switched, double elapsed) {
    double advance = elapsed + lag - view.lag();
    double allowed =
        Math.max(0, view.isSmooth() ? Math.min(advance, TOP_SPEED * elapsed) : advance);
    // With no time between two pictures there is no motion to keep, and a paused player who
    // changes the mode wants to see the difference.
    if (!poses.hasPicture()
        || (switched && elapsed == 0)
        || Math.abs(advance - allowed) < EPSILON) {
      cancel();
      lag = view.lag();
      return;
    }
    if (!active) {
      active = true;
      held.set(poses.shown);
    }
    weight = advance > 0 ? (float) (allowed / advance) : 0;
    lag += elapsed - allowed;
  }

  boolean isActive() {
    return active;
  }

  /** Writes the eased picture over the view's, and returns it. */
  Pose apply() {
    poses.cut(held, poses.shown);
    eased.blend(held, poses.shown, weight);
    held.set(eased);
    eased.write();
    return eased;
  }

  void cancel() {
    if (active) {
      active = false;
      held.clear();
      eased.clear();
    }
  }
}
