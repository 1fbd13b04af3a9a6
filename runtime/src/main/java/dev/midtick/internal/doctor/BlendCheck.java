package dev.midtick.internal.doctor;

import java.util.List;

/** Finds the positions that move with every tick and have no {@code @Interpolate}. */
final class BlendCheck implements Check {
  private final Report report;
  private final Streaks streaks;

  BlendCheck(Report report, int ticks) {
    this.report = report;
    streaks = new Streaks(ticks);
  }

  @Override
  public void inspect(Trial trial) {
    List<Move> suspects =
        trial.moves().stream()
            .filter(move -> !move.to().isBlended() && move.to().role.isPlace() && move.isReal())
            .toList();
    for (Move move :
        Followers.without(streaks.advance(suspects), trial, report, Fault.NOT_BLENDED)) {
      report.add(
          Fault.NOT_BLENDED,
          move.to(),
          "moves tick after tick, by "
              + Report.number(move.length())
              + " "
              + trial.when()
              + ", but is not blended.");
    }
  }
}
