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
  abstract void name(List<Move> lasting, ExaminedTick tick);

  @Override
  public final void inspect(ExaminedTick tick) {
    List<Move> suspects = new ArrayList<>();
    for (Move move : tick.moves()) {
      Quantity once = tick.predict(move, 1, share);
      Quantity twice = tick.predict(move, 2, share);
      if (once != null && twice != null && move.isReal() && isSuspect(move, once, twice)) {
        suspects.add(move);
      }
    }
    name(streaks.advance(suspects), tick);
  }

  /** Returns a suspect's field after one short tick. */
  final Quantity once(Move suspect, ExaminedTick tick) {
    return Objects.requireNonNull(tick.predict(suspect, 1, share));
  }

  /** Returns a suspect's field after two short ticks. */
  final Quantity twice(Move suspect, ExaminedTick tick) {
    return Objects.requireNonNull(tick.predict(suspect, 2, share));
  }
}
