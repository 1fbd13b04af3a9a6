package dev.midtick.sample.play;

import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/** The tick rates that the up and down keys step through. */
public final class TickRates {
  /** The lowest rate. */
  public static final int MIN = 1;

  /** The highest rate. */
  public static final int MAX = 480;

  private static final NavigableSet<Integer> STEPS =
      new TreeSet<>(List.of(MIN, 2, 4, 8, 15, 30, 60, 120, 240, MAX));

  private TickRates() {}

  static int above(int rate) {
    return Objects.requireNonNullElse(STEPS.higher(rate), MAX);
  }

  static int below(int rate) {
    return Objects.requireNonNullElse(STEPS.lower(rate), MIN);
  }
}
