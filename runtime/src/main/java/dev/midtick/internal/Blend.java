package dev.midtick.internal;

import java.util.List;

/**
 * Describes one blended field, or one generation field.
 *
 * @param snapAbove the longest move that is not a teleport
 */
public record Blend(String name, boolean isGeneration, double snapAbove, List<PoseColumn> lanes) {
  /** A blended field. */
  public static Blend field(String name, PoseColumn... lanes) {
    return new Blend(name, false, Double.POSITIVE_INFINITY, List.of(lanes));
  }

  /** A field whose change makes its object a new thing. */
  public static Blend generation(String name, PoseColumn lane) {
    return new Blend(name, true, Double.POSITIVE_INFINITY, List.of(lane));
  }

  /** Returns this field with a limit on its moves. */
  public Blend snappingAbove(double distance) {
    return new Blend(name, isGeneration, distance, lanes);
  }
}
