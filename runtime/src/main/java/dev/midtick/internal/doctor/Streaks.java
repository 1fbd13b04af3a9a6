package dev.midtick.internal.doctor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells a lasting fault from one event, such as a bounce: a field must be suspect tick after tick.
 */
final class Streaks {
  private static final int LONG = 6;

  private final int needed;
  private Map<Quantity.Key, Integer> lengths = new HashMap<>();

  /** Asks for less in an examination that has only so many ticks, but never for under three. */
  Streaks(int ticks) {
    needed = Math.max(3, Math.min(LONG, ticks));
  }

  /** Takes one tick's suspects, and returns those whose streak has just become long enough. */
  List<Move> advance(List<Move> suspects) {
    Map<Quantity.Key, Integer> next = new HashMap<>();
    List<Move> lasting = new ArrayList<>();
    for (Move move : suspects) {
      int length = lengths.getOrDefault(move.from().key(), 0) + 1;
      next.put(move.from().key(), length);
      if (length == needed) {
        lasting.add(move);
      }
    }
    lengths = next;
    return lasting;
  }
}
