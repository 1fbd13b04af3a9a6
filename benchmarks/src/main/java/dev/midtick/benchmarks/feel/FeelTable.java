package dev.midtick.benchmarks.feel;

import dev.midtick.Mode;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The figures as Markdown: a table for each display, and a figure for each tick rate in a cell. */
final class FeelTable {
  static final List<Integer> TICK_RATES = List.of(10, 30, 60);
  static final List<Integer> DISPLAY_RATES = List.of(144, 60);

  private FeelTable() {}

  static String markdown() {
    return DISPLAY_RATES.stream().map(FeelTable::table).collect(Collectors.joining("\n"));
  }

  private static String table(int displayRate) {
    StringBuilder text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "**%d Hz display.** A normal step is %.1f px.\n\n",
                displayRate,
                Runner.SPEED / displayRate));
    text.append("| Mode | Delay, ms | Lag, ms | Uneven, % ")
        .append("| Jump by `isDown`, px | Jump by `heldSeconds`, px |\n")
        .append("|---|---|---|---|---|---|\n");
    for (Mode mode : Mode.values()) {
      List<Feel> held = measure(mode, displayRate, true);
      List<String> cells =
          List.of(
              "`" + mode + "`",
              cell(held, 1, feel -> 1000 * feel.delay()),
              cell(held, 0, feel -> Math.round(1000 * feel.lag())),
              cell(held, 0, feel -> 100 * feel.unevenness()),
              cell(measure(mode, displayRate, false), 1, Feel::jump),
              cell(held, 1, Feel::jump));
      text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }
    return text.toString();
  }

  private static List<Feel> measure(Mode mode, int displayRate, boolean byHeldSeconds) {
    return TICK_RATES.stream()
        .map(tickRate -> Feel.of(new Setup(mode, tickRate, displayRate, byHeldSeconds)))
        .toList();
  }

  private static String cell(List<Feel> feels, int decimals, ToDoubleFunction<Feel> figure) {
    return feels.stream()
        .map(feel -> String.format(Locale.ROOT, "%." + decimals + "f", figure.applyAsDouble(feel)))
        .collect(Collectors.joining(" / "));
  }
}
