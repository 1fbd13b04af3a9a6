package dev.midtick.benchmarks.report;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A page of headed tables. */
public final class Markdown {
  private final StringBuilder text = new StringBuilder();

  /** Starts a page with one paragraph. */
  public Markdown(String introduction) {
    text.append(introduction).append('\n');
  }

  /** Starts a table under a heading. */
  void table(String heading, List<String> columns) {
    text.append("\n## ").append(heading).append("\n\n");
    row(columns);
    row(Collections.nCopies(columns.size(), "---"));
  }

  void row(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  /** Writes a number with two or three digits that count, and a large one in full. */
  static String number(double value) {
    String pattern = value == 0 || value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f";
    return String.format(Locale.ROOT, pattern, value);
  }

  static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Sets a figure in bold if it misses its target. */
  static String judged(double value, boolean met) {
    return met ? number(value) : "**" + number(value) + "**";
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
