package dev.midtick.benchmarks.report;

import dev.midtick.benchmarks.match.FrameCosts;
import dev.midtick.benchmarks.match.LineFigures;
import java.util.List;

/** The table of rollback matches. */
public record MatchReport(Markdown page) {
  private static final int MATCHES = 20;

  /** Adds the table. */
  public void add() {
    page.table(
        "Matches at 60 ticks a second, with keyboard play", List.of("Figure", "Midtick", "Target"));
    addLine(new LineFigures(MATCHES));
    addCosts();
  }

  private void addLine(LineFigures line) {
    LineFigures.Traffic traffic = line.traffic();
    row("Payload to each peer, 2 players, B/s", traffic.bytes(), 1500);
    row("Packets a second to each peer", traffic.packets(), 60);
    rowUnder(
        "Stalls a minute: 2 players, 5% loss, 100 ms, 20 ms jitter", line.stalls(2, 100, 0.05), 15);
    rowUnder(
        "Stalls a minute: 4 players, 1% loss, 50 ms, 20 ms jitter", line.stalls(4, 50, 0.01), 7);
    row("Ticks apart, 3 s after starting 10 apart", line.gapAfterALateStart(), 1);
    row("Ticks apart after 3 s, with clocks that differ by 1%", line.gapWithAFastClock(), 1);
    double[] joins = line.joinSeconds(1000);
    row("Seconds to join with 1,000 entities, 100 ms, 5% loss: median", joins[joins.length / 2], 1);
    row("The same, slowest of " + joins.length, joins[joins.length - 1], 1);
    double[] large = new LineFigures(2).joinSeconds(10_000);
    row("The same with 10,000 entities: median", large[large.length / 2]);
  }

  private void addCosts() {
    FrameCosts.Times times = FrameCosts.times(10_000);
    row(
        "Our share of a rollback of 8 ticks at 10,000 entities, ms",
        (times.withRollback() - times.without()) / 1e6,
        1);
    row("Our share of an update with no rollback there, ms", times.without() / 1e6);
    row(
        "Bytes allocated in a frame, outside the JDK's MAC",
        FrameCosts.allocatedBytes(1000, false),
        0);
    row("Bytes allocated in a frame, with it", FrameCosts.allocatedBytes(1000, true));
  }

  private void row(String name, double value) {
    page.row(List.of(name, Markdown.number(value), ""));
  }

  private void row(String name, double value, int most) {
    page.row(
        List.of(name, Markdown.judged(value, value <= most), "at most " + Markdown.count(most)));
  }

  private void rowUnder(String name, double value, int limit) {
    page.row(List.of(name, Markdown.judged(value, value < limit), "under " + limit));
  }
}
