package dev.midtick.internal.doctor;

import dev.midtick.internal.snapshot.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tick that has run for real, and can be run again in other ways. A check may leave the state
 * as it likes.
 *
 * @param ahead how many examined ticks came before
 * @param start the state before the tick
 * @param before its numbers
 * @param after the numbers after the tick
 * @param moves what the tick changed, less what it snapped
 */
record Trial(
    Patient patient, int ahead, Image start, Reading before, Reading after, List<Move> moves) {
  /** Returns "in tick 7". */
  String when() {
    return "in tick " + patient.game.number(ahead);
  }

  /** Runs {@code count} predicted ticks in a row from the start, each a {@code share} of a tick. */
  @Nullable Reading predict(int count, double share) {
    double seconds = share * patient.game.tickSeconds();
    return attempt(
        () -> {
          for (int i = 0; i < count; i++) {
            patient.game.predict(ahead, i * seconds, seconds);
          }
        });
  }

  /** Runs the whole tick with all blended fields moved by {@code amount} first. */
  @Nullable Reading nudged(int amount) {
    return attempt(
        () -> {
          patient.reader.nudge(before, amount);
          patient.game.tick(ahead);
        });
  }

  /** Returns null if the game throws, since that is no measurement. */
  private @Nullable Reading attempt(Runnable ticks) {
    start.restore();
    try {
      ticks.run();
    } catch (RuntimeException e) {
      return null;
    }
    return patient.read();
  }
}
