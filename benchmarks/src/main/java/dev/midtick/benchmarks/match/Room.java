package dev.midtick.benchmarks.match;

import dev.midtick.SaveFormat;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import dev.midtick.net.Transport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Stations on one simulated network. Each has 60 frames a second, out of step with the others. */
final class Room {
  static final double FRAME = 1.0 / 60;

  /** By how many seconds a frame may be longer or shorter. */
  private static final double UNEVENNESS = 0.001;

  final MatchSettings<Skirmish> settings =
      MatchSettings.of(SaveFormat.builder(new SkirmishOps()).build(), "");
  final SimulatedNetwork network;
  final List<Station> stations = new ArrayList<>();
  double now;

  private final Transport atHost;
  private final Random random;
  private final int seats;
  private final int entities;

  Room(long seed, int seats, int entities, int roundTripMillis) {
    this.seats = seats;
    this.entities = entities;
    network = SimulatedNetwork.seeded(seed).roundTrip(Duration.ofMillis(roundTripMillis));
    atHost = network.newTransport();
    random = new Random(seed);
  }

  /** Adds the host, or else a guest. */
  Station add() {
    Station station =
        new Station(
            seats,
            entities,
            random.nextLong(),
            loop ->
                stations.isEmpty()
                    ? Match.host(loop, atHost, settings)
                    : Match.join(loop, network.newTransport(), atHost.address(), settings));
    station.lastFrameAt = now;
    station.nextFrameAt = now + random.nextDouble() * FRAME;
    stations.add(station);
    return station;
  }

  /** Takes all seats, and runs until the last guest plays. */
  void fill() {
    while (stations.size() < seats) {
      add();
    }
    stations.forEach(this::runUntilPlaying);
  }

  void runUntilPlaying(Station station) {
    while (station.match.status() != Match.Status.RUNNING) {
      runFrame();
    }
  }

  void run(double seconds) {
    for (double end = now + seconds; now < end; ) {
      runFrame();
    }
  }

  /** Runs the frame that is due first, and returns whose it is. */
  Station runFrame() {
    Station next = stations.get(0);
    for (int i = 1; i < stations.size(); i++) {
      next = stations.get(i).nextFrameAt < next.nextFrameAt ? stations.get(i) : next;
    }
    network.advance(next.nextFrameAt - now);
    now = next.nextFrameAt;
    next.nextFrameAt += FRAME + UNEVENNESS * (2 * random.nextDouble() - 1);
    next.frame(now);
    if (next.match.status() == Match.Status.ENDED) {
      throw new IllegalStateException("The match has ended: " + next.match.endReason());
    }
    return next;
  }
}
