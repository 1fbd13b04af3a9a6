package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Machines on one simulated network, each with frames of its own. */
final class Party {
  static final SaveFormat<Brawl> SAVES = SaveFormat.builder(new BrawlOps()).build();

  /** Held, or its level would be forgotten. Dropped guests would fill the tests' output. */
  private static final Logger LOG = Logger.getLogger("dev.midtick");

  final SimulatedNetwork network;
  final MatchSettings<Brawl> settings;
  final List<Machine> machines = new ArrayList<>();
  final List<Bot> bots = new ArrayList<>();
  final int seats;

  UnaryOperator<GameLoop.Builder<Brawl>> options = builder -> builder;
  double now;

  private final long seed;
  private final Random random;

  Party(long seed, int seats) {
    this(seed, seats, MatchSettings.of(SAVES, "secret"));
  }

  Party(long seed, int seats, MatchSettings<Brawl> settings) {
    this.seed = seed;
    this.seats = seats;
    this.settings = settings;
    network = SimulatedNetwork.seeded(seed).roundTrip(Duration.ofMillis(100));
    random = new Random(~seed);
  }

  /** Returns a party in which all seats are taken and the match has run for a second. */
  static Party running(int seats) {
    return new Party(1, seats).fill();
  }

  Party fill() {
    host(newMachine());
    while (machines.size() < seats) {
      join(newMachine());
      run(0.05);
    }
    runUntil(5, () -> machines.stream().allMatch(Machine::isRunning));
    run(1);
    return this;
  }

  Machine get(int index) {
    return machines.get(index);
  }

  SocketAddress hostAddress() {
    return get(0).transport.address();
  }

  Machine newMachine() {
    Machine machine = new Machine(seats, options);
    machine.transport = network.newTransport();
    return machine;
  }

  Machine host(Machine machine) {
    return add(
        machine, Match.host(machine.loop, machine.transport, settings.controls(machine.keys)));
  }

  Machine join(Machine machine) {
    return add(
        machine,
        Match.join(
            machine.loop, machine.transport, hostAddress(), settings.controls(machine.keys)));
  }

  Machine watch(Machine machine) {
    return add(machine, Match.watch(machine.loop, machine.transport, hostAddress(), settings));
  }

  Machine add(Machine machine, Match match) {
    machine.match = match;
    match.onDesync(machine.desyncs::add);
    machine.lastFrameAt = now;
    machine.nextFrameAt = now + random.nextDouble() * machine.frameSeconds;
    machines.add(machine);
    return machine;
  }

  Machine withBot(Machine machine) {
    bots.add(new Bot(machine, bots.size() + 1, seed));
    return machine;
  }

  Party withBots() {
    machines.forEach(this::withBot);
    return this;
  }

  /** Gives a machine no frame for a while. Its next one is that much longer. */
  void freeze(Machine machine, double seconds) {
    machine.nextFrameAt += seconds;
  }

  void run(double seconds) {
    runWhile(now + seconds, () -> true);
  }

  /** Runs until something holds, and returns how long that took. Fails if it is not in time. */
  double runUntil(double mostSeconds, BooleanSupplier done) {
    double start = now;
    runWhile(now + mostSeconds, () -> !done.getAsBoolean());
    assertWithMessage("done within %s s", mostSeconds).that(done.getAsBoolean()).isTrue();
    return now - start;
  }

  private void runWhile(double end, BooleanSupplier goesOn) {
    Level level = LOG.getLevel();
    LOG.setLevel(Level.OFF);
    try {
      while (now < end && goesOn.getAsBoolean()) {
        runNextFrame(end);
      }
    } finally {
      LOG.setLevel(level);
    }
  }

  private void runNextFrame(double end) {
    Machine next = null;
    for (Machine machine : machines) {
      if (machine.isIn() && machine.nextFrameAt <= (next == null ? end : next.nextFrameAt)) {
        next = machine;
      }
    }
    double time = next == null ? end : next.nextFrameAt;
    network.advance(time - now);
    now = time;
    if (next != null) {
      double seconds = (now - next.lastFrameAt) * next.clockSpeed;
      double stretch = 1 + next.unevenness * (2 * random.nextDouble() - 1);
      next.lastFrameAt = now;
      next.nextFrameAt = now + next.frameSeconds * stretch / next.clockSpeed;
      next.frame(seconds);
    }
  }
}
