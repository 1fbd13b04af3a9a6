package dev.midtick.internal.doctor;

import dev.midtick.internal.snapshot.SavedState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 * @param jumps what it changed in the objects that a {@code snapAbove} or a generation snapped
 * @param predictions the results of {@link #predict} so far
 */
record ExaminedTick(
    ExaminedGame examined,
    int ahead,
    SavedState start,
    Reading before,
    Reading after,
    List<Move> moves,
    List<Move> jumps,
    Map<Cut, Optional<Reading>> predictions) {
  record Cut(int count, double share) {}

  /** Returns "in tick 7". */
  String when() {
    return examined.when(ahead, 1);
  }

  /**
   * Returns the field of a move after {@code count} predicted ticks in a row, each a {@code share}
   * of a tick; null if it is gone or the game throws.
   */
  @Nullable Quantity predict(Move move, int count, double share) {
    double seconds = share * examined.game.tickSeconds();
    Runnable ticks =
        () -> {
          for (int i = 0; i < count; i++) {
            examined.game.predict(ahead, i * seconds, seconds);
          }
        };
    return predictions
        .computeIfAbsent(new Cut(count, share), cut -> Optional.ofNullable(attempt(ticks)))
        .map(reading -> reading.find(move.to()))
        .orElse(null);
  }

  /** Runs the whole tick with all blended fields moved by {@code amount} first. */
  @Nullable Reading nudged(int amount) {
    return attempt(
        () -> {
          examined.reader.nudge(before, amount);
          examined.game.tick(ahead);
        });
  }

  /** Predicts the first {@code share} of the tick, and returns false if the game throws. */
  boolean runPart(double share) {
    start.restore();
    try {
      examined.game.predict(ahead, 0, share * examined.game.tickSeconds());
      return true;
    } catch (RuntimeException e) {
      return false;
    }
  }

  /** Returns null if the game throws, since that is no measurement. */
  private @Nullable Reading attempt(Runnable ticks) {
    start.restore();
    try {
      ticks.run();
      return examined.read();
    } catch (RuntimeException e) {
      return null;
    }
  }
}
