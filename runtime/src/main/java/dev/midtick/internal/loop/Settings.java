package dev.midtick.internal.loop;

import dev.midtick.internal.input.InputPort;
import dev.midtick.internal.view.LoopMode;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a loop's builder was told.
 *
 * @param tickRate ticks per second
 * @param mode the first mode
 * @param inputs one port for each player
 * @param maxFrameTime the longest frame that is simulated
 * @param jitterTolerance null for the default, which follows the tick rate
 * @param correction null for the default, which follows the mode
 * @param predictPresses whether predicted ticks see presses and releases
 * @param history how many ticks can be rewound
 */
public record Settings(
    int tickRate,
    LoopMode mode,
    List<InputPort> inputs,
    Duration maxFrameTime,
    @Nullable Duration jitterTolerance,
    @Nullable Duration correction,
    boolean predictPresses,
    int history) {}
