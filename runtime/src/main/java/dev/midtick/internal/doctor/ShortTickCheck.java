package dev.midtick.internal.doctor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A check that compares each move with one and with two short ticks, and waits for a streak. */
abstract class ShortTickCheck implements Check {
  final Report report;
  private final Streaks streaks;
  private final double share;

  /** Takes the length of a short tick as a {@code share} of a whole one. */
  ShortTickCheck(Report report, int ticks, double share) {
    this.report = report;
    this.share = share;
    streaks = new Streaks(ticks);
  }

  /** Judges a move, given its field after one short tick and after two. */
  abstract boolean isSuspect(Move move, Quantity once, Quantity twice);

  /** Reports the moves that have been suspect for long enough. */
  abstract void name(List<Move> habits, Trial trial);

  @Override
  public final void inspect(Trial trial) {
    List<Move> suspects = new ArrayList<>();
    for (Move move : trial.moves()) {
      Quantity once = trial.predict(move, 1, share);
      Quantity twice = trial.predict(move, 2, share);
      if (once != null && twice != null && move.isReal() && isSuspect(move, once, twice)) {
        suspects.add(move);
      }
    }
    name(streaks.advance(suspects), trial);
  }

  /** Returns a suspect's field after one short tick. */
  final Quantity once(Move suspect, Trial trial) {
    return Objects.requireNonNull(trial.predict(suspect, 1, share));
  }

  /** Returns a suspect's field after two short ticks. */
  final Quantity twice(Move suspect, Trial trial) {
    return Objects.requireNonNull(trial.predict(suspect, 2, share));
  }
}
