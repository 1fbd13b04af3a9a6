package dev.midtick.internal;

import java.util.List;

/**
 * Describes one blended field, or one generation field.
 *
 * @param snapAbove the longest move that is not a teleport
 * @param columns its places in a pose
 */
public record Blend(
    String name, boolean isGeneration, double snapAbove, List<PoseColumn> columns) {}
