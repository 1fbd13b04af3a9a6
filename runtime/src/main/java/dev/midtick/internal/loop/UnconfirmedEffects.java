package dev.midtick.internal.loop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The effects of each tick of a match that is not final yet. What the game's actions throw is kept
 * for the end of the frame, so that the match's own work is never left half done.
 */
final class UnconfirmedEffects {
  /** From the oldest tick on; then the spare ones. */
  private final List<Effects> ticks = new ArrayList<>();

  private @Nullable RuntimeException failure;

  /** Returns those of the tick that is {@code ahead} ticks after the oldest. */
  Effects of(int ahead) {
    while (ticks.size() <= ahead) {
      ticks.add(new Effects());
    }
    return ticks.get(ahead);
  }

  /** Makes the oldest tick's last run its final one, and returns whether the game's code ran. */
  boolean confirmOldest() {
    Effects oldest = of(0);
    ticks.add(ticks.remove(0));
    boolean hasActions = oldest.hasActions();
    settle(oldest);
    return hasActions;
  }

  /** Cancels all that has played, since no tick will have a final run. */
  void cancelAll() {
    for (Effects effects : ticks) {
      effects.discardRuns();
      settle(effects);
    }
  }

  /** Keeps an exception of other code of the game, too. */
  void note(RuntimeException thrown) {
    failure = Effects.firstOf(failure, thrown);
  }

  /** Throws the first exception since the last call, if there was one. */
  void throwFailure() {
    RuntimeException first = failure;
    failure = null;
    if (first != null) {
      throw first;
    }
  }

  private void settle(Effects effects) {
    try {
      effects.settle();
    } catch (RuntimeException e) {
      note(e);
    }
  }
}
