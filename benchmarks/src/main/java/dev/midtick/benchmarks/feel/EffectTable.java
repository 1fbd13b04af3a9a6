package dev.midtick.benchmarks.feel;

import dev.midtick.Mode;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** The delay from a key to its sound as Markdown, at the tick rate where it matters most. */
final class EffectTable {
  static final int TICK_RATE = 10;

  private EffectTable() {}

  static String markdown() {
    StringBuilder text = new StringBuilder("| Mode |");
    for (int displayRate : FeelTable.DISPLAY_RATES) {
      text.append(" `effect`, " + displayRate + " Hz | Guarded, " + displayRate + " Hz |");
    }
    text.append("\n|---|").append("---|---|".repeat(FeelTable.DISPLAY_RATES.size())).append('\n');
    for (Mode mode : Mode.values()) {
      text.append("| `" + mode + "` |");
      for (int displayRate : FeelTable.DISPLAY_RATES) {
        Feel feel = Feel.of(new Setup(mode, TICK_RATE, displayRate, true));
        text.append(cell(feel.effect())).append(cell(feel.guardedSound()));
      }
      text.append('\n');
    }
    return String.format(
        Locale.ROOT,
        "**From a key to its sound** at %d ticks a second, in ms: the mean (and the longest).\n\n%s",
        TICK_RATE,
        text);
  }

  private static String cell(DoubleSummaryStatistics seconds) {
    return String.format(
        Locale.ROOT, " %.1f (%.1f) |", 1000 * seconds.getAverage(), 1000 * seconds.getMax());
  }
}
