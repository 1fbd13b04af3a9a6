package dev.midtick.net.internal.peer;

import dev.midtick.Difference;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.net.internal.input.Seats;
import dev.midtick.net.internal.wire.Protocol;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Where one peer's state differed from the match's.
 *
 * @param seat that peer's, or {@link Seats#NONE} for a spectator
 * @param tick the first tick that gave another state, or the tick before which it was written to
 * @param differences that peer's values against the right ones
 */
public record DesyncReport(int seat, long tick, List<Difference> differences) {
  private static final int MOST_SENT = 4;
  private static final int PATH_BYTES = 100;
  private static final int LINE_BYTES = 180;

  private record Line(String path, String text) implements Difference {
    @Override
    public String toString() {
      return text;
    }
  }

  static DesyncReport of(int seat, long tick, List<FieldDifference> found) {
    List<Difference> lines = new ArrayList<>();
    found.forEach(difference -> lines.add(new Line(difference.path(), difference.toString())));
    return new DesyncReport(seat, tick, Collections.unmodifiableList(lines));
  }

  /** Writes the tick, and as many differences as are sure to fit into a packet. */
  void write(Sink out) {
    out.varint(tick);
    for (Difference line : differences.subList(0, Math.min(differences.size(), MOST_SENT))) {
      Protocol.writeText(out, line.path(), PATH_BYTES);
      Protocol.writeText(out, line.toString(), LINE_BYTES);
    }
  }

  static DesyncReport read(int seat, Source in) throws IOException {
    long tick = in.varlong("a desync's tick", 0, Protocol.LAST_TICK);
    List<Difference> lines = new ArrayList<>();
    while (in.remaining() > 0 && lines.size() < MOST_SENT) {
      lines.add(new Line(Protocol.readText(in), Protocol.readText(in)));
    }
    return new DesyncReport(seat, tick, Collections.unmodifiableList(lines));
  }

  @Override
  public String toString() {
    String first = differences.isEmpty() ? "" : ": " + differences.get(0);
    String more = differences.size() > 1 ? ", and more" : "";
    String who = seat == Seats.NONE ? "A spectator" : "Seat " + seat;
    return who + " had a desync at tick " + tick + first + more;
  }
}
