package dev.midtick;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.loop.Checks;
import java.util.List;
import java.util.function.Consumer;

/**
 * Names the fields that keep a game from being repeatable or smooth.
 *
 * <pre>{@code
 * Doctor.examine(loop, 600, renderer::draw).forEach(System.out::println);
 * }</pre>
 *
 * <p>It runs the game's own simulation from the present state, each tick several times, with the
 * keys held as they are now and {@link Tick#effectsAllowed()} false. Afterwards the saved state,
 * the tick count and the pending input are as they were. By reflection it also watches what is
 * {@code @Shared}, {@code transient}, static or captured: it names each write there that survives
 * an undo, and puts it back.
 *
 * <p>What it cannot examine is a finding: a tick that throws, an object that cannot be saved, or
 * ticks that cannot be undone ({@code interpolateOnly}, native physics).
 */
public final class Doctor {
  private Doctor() {}

  /**
   * Examines the next {@code ticks} ticks, and returns one finding for each faulty field.
   *
   * @throws IllegalArgumentException if {@code ticks} is below 1
   * @throws IllegalStateException if called from a tick or from draw code of the same loop
   */
  public static List<Finding> examine(GameLoop<?> loop, int ticks) {
    Checks.atLeast(1, "ticks", ticks);
    return requireNonNull(loop, "loop").examine(ticks, null);
  }

  /**
   * Does the same, and also calls {@code draw} for each tick to see whether it writes state.
   *
   * @throws IllegalArgumentException if {@code ticks} is below 1
   * @throws IllegalStateException if called from a tick or from draw code of the same loop
   */
  public static <T> List<Finding> examine(GameLoop<T> loop, int ticks, Consumer<? super T> draw) {
    Checks.atLeast(1, "ticks", ticks);
    return requireNonNull(loop, "loop").examine(ticks, requireNonNull(draw, "draw"));
  }
}
