package dev.midtick.benchmarks.match;

import dev.midtick.net.MatchStats;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What a line does to a match with the default settings. All time here is simulated. */
public final class LineFigures {
  private static final Duration JITTER = Duration.ofMillis(20);

  private final int matches;

  /**
   * What the busier of two peers sends in a second.
   *
   * @param bytes without the headers of UDP and IP
   * @param packets how many packets those were
   */
  public record Traffic(double bytes, double packets) {}

  /** Takes how many seeded matches each figure is from. */
  public LineFigures(int matches) {
    this.matches = matches;
  }

  /** Returns the most traffic in the first minute of any match, at 100 ms and 5% loss. */
  public Traffic traffic() {
    List<MatchStats> stats =
        IntStream.range(0, matches)
            .boxed()
            .flatMap(seed -> firstMinute(seed, 2, 100, 0.05).stream())
            .toList();
    return new Traffic(
        stats.stream().mapToLong(MatchStats::bytesSent).max().orElseThrow() / 60.0,
        stats.stream().mapToLong(MatchStats::packetsSent).max().orElseThrow() / 60.0);
  }

  /** Returns the stalls in a match's first minute at its worst peer, as a mean of the matches. */
  public double stalls(int players, int roundTripMillis, double loss) {
    return IntStream.range(0, matches)
        .mapToLong(
            seed ->
                firstMinute(seed, players, roundTripMillis, loss).stream()
                    .mapToLong(MatchStats::stalls)
                    .max()
                    .orElseThrow())
        .average()
        .orElseThrow();
  }

  /** Returns the most ticks between two peers, from 3 s after one has lost 10 ticks on. */
  public double gapAfterALateStart() {
    return worstGap(
        late -> {
          late.lastFrameAt += 10 * Room.FRAME;
          late.nextFrameAt += 10 * Room.FRAME;
        });
  }

  /** Returns the same for peers of which one has a clock that is 1% fast. */
  public double gapWithAFastClock() {
    return worstGap(fast -> fast.clockSpeed = 1.01);
  }

  /** Returns the seconds from each {@code Match.join} until that guest plays, shortest first. */
  public double[] joinSeconds(int entities) {
    return IntStream.range(0, 5 * matches)
        .mapToDouble(
            seed -> {
              Room room = room(seed, 2, entities, 100, 0.05);
              room.settings.players(1);
              room.add();
              room.run(1);
              double start = room.now;
              room.runUntilPlaying(room.add());
              return room.now - start;
            })
        .sorted()
        .toArray();
  }

  /** Sets the host back in one half of the matches, and the guest in the other. */
  private double worstGap(Consumer<Station> setApart) {
    double worst = 0;
    for (int seed = 0; seed < 2 * matches; seed++) {
      Room room = room(seed, 2, 0, 100, 0.05);
      room.fill();
      setApart.accept(room.stations.get(seed % 2));
      room.run(3);
      for (double end = room.now + 10; room.now < end; room.runFrame()) {
        double gap =
            room.stations.get(0).position(room.now) - room.stations.get(1).position(room.now);
        worst = Math.max(worst, Math.abs(gap));
      }
    }
    return worst;
  }

  private static List<MatchStats> firstMinute(
      int seed, int players, int roundTripMillis, double loss) {
    Room room = room(seed, players, 0, roundTripMillis, loss);
    room.fill();
    room.run(60 - room.now);
    return room.stations.stream().map(station -> station.match.stats()).toList();
  }

  private static Room room(int seed, int players, int entities, int roundTripMillis, double loss) {
    Room room = new Room(seed, players, entities, roundTripMillis);
    room.network.loss(loss).jitter(JITTER);
    return room;
  }
}
