package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the positions that move with every tick and have no {@code @Interpolate}. */
final class BlendCheck implements Check {
  private final Report report;
  private final Streaks streaks;
  private Map<Quantity.Key, Quantity> lastStarts = Map.of();

  BlendCheck(Report report, int ticks) {
    this.report = report;
    streaks = new Streaks(ticks);
  }

  @Override
  public void inspect(ExaminedTick tick) {
    List<Move> suspects =
        tick.moves().stream()
            .filter(move -> !move.to().isBlended() && move.to().role.isPlace() && move.isReal())
            .collect(toList());
    for (Move move :
        Followers.without(streaks.advance(onward(suspects)), tick, report, Fault.NOT_BLENDED)) {
      report.add(
          Fault.NOT_BLENDED,
          move.to(),
          "moves tick after tick, by "
              + Report.number(move.length())
              + " "
              + tick.when()
              + ", but is not blended.");
    }
  }

  /** Leaves out the moves that undo the one before: a scratch box flickers, but goes nowhere. */
  private List<Move> onward(List<Move> moves) {
    Map<Quantity.Key, Quantity> starts = lastStarts;
    lastStarts = new HashMap<>();
    moves.forEach(move -> lastStarts.put(move.from().key(), move.from()));
    return moves.stream()
        .filter(
            move -> {
              Quantity start = starts.get(move.from().key());
              return start == null || new Move(start, move.to()).isReal();
            })
        .collect(toList());
  }
}
