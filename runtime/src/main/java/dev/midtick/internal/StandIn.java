package dev.midtick.internal;

import org.jspecify.annotations.Nullable;

/**
 * A vector or an array of the loop's own, which a field holds for one picture. What a tick has just
 * put into the field may be a constant, or a part of a level, and must not show a blended value.
 */
public final class StandIn {
  private final Object holder;

  /** Takes an object that nothing else refers to. */
  public StandIn(Object holder) {
    this.holder = holder;
  }

  /** Returns the vector or the array. */
  public Object holder() {
    return holder;
  }

  /**
   * Returns what a field is to hold while a pose is written.
   *
   * @param inPose the pose's cell for the field
   * @param exact whether the pose was read, and so puts back what the field held then
   */
  public static @Nullable Object choose(
      @Nullable Object inPose, @Nullable Object present, boolean exact) {
    return inPose instanceof StandIn standIn ? standIn.holder : exact ? inPose : present;
  }
}
