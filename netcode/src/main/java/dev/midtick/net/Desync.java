package dev.midtick.net;

import dev.midtick.Difference;
import dev.midtick.net.internal.peer.DesyncReport;
import java.util.List;

/**
 * A peer's state differed from the match's. Its {@code toString()} has the seat, the tick and the
 * first field.
 */
public final class Desync {
  private final DesyncReport report;

  Desync(DesyncReport report) {
    this.report = report;
  }

  /** Returns the seat of that peer, or -1 for a spectator. */
  public int seat() {
    return report.seat();
  }

  /**
   * Returns the number of the first tick that gave another state. For a write from outside a tick,
   * it is that of the tick which was to follow. If that tick is older than the snapshots that the
   * peers keep, this is the oldest that they could compare.
   */
  public long tick() {
    return report.tick();
  }

  /**
   * Returns the fields that differed: that peer's value, then the right one. A host gets the first
   * four of a guest's, as that guest's text.
   */
  public List<Difference> differences() {
    return report.differences();
  }

  @Override
  public String toString() {
    return report.toString();
  }
}
